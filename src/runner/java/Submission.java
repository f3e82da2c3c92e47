import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One student's work, on its way from files to an entry of the result. */
final class Submission {
    private static final int LEAST_SIGNS = 2;

    private final String name;
    private final List<Object> files = new ArrayList<>();
    private final List<Object> errors = new ArrayList<>();
    private Lesson lesson;
    private Job job;
    private String problem;
    /** The other files that could as well have been the one to test. */
    private final List<String> rivals = new ArrayList<>();

    private Submission(String name) {
        this.name = name;
    }

    static Submission prepare(Path path, Builder builder, Path scratch) {
        Submission submission = new Submission(Finder.nameOf(path));
        try {
            submission.compile(Finder.sourcesOf(path, scratch), builder);
        } catch (Refusal refusal) {
            submission.problem = refusal.getMessage();
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            submission.problem = "The compiler failed on it, with " + failure.getClass().getSimpleName() + ".";
        }
        return submission;
    }

    private void compile(List<Source> all, Builder builder) throws IOException, Refusal {
        if (all.isEmpty()) throw new Refusal("No .java file was found in it.");
        all.sort((a, b) -> a.path.length() - b.path.length());
        Source subject = null;
        int most = LEAST_SIGNS - 1;
        for (Lesson each : Settings.LESSONS) {
            for (Source source : all) {
                int signs = each.signsIn(source);
                if (signs <= most) continue;
                most = signs;
                subject = source;
                lesson = each;
            }
        }
        if (subject == null) throw new Refusal("None of its Java looks like one of Gridwalk's assignments.");
        List<Source> sources = lesson.filesFor(subject, all);
        all.removeIf(source -> sources.stream().anyMatch(chosen -> chosen.text.equals(source.text)));
        for (Lesson each : Settings.LESSONS) {
            int enough = each == lesson ? most : LEAST_SIGNS + 1;
            for (Source source : all) if (each.signsIn(source) >= enough) rivals.add(source.path);
        }
        for (Source source : sources) files.add(Json.object("name", source.path, "text", source.text));
        job = builder.build(sources, lesson, errors);
    }

    String runWith(Supervisor supervisor) throws IOException, InterruptedException {
        Map<String, Object> entry = Json.object("name", name, "lesson", lesson == null ? null : lesson.id,
                "files", files, "rivals", rivals, "errors", errors, "traces", List.of());
        try {
            if (job != null) {
                List<String> packed = supervisor.run(job);
                entry.put("cases", packed.get(0));
                entry.put("traces", packed.subList(1, packed.size()));
            }
        } catch (Refusal refusal) {
            problem = refusal.getMessage();
        }
        if (problem != null) entry.put("problem", problem);
        return Json.of(entry);
    }

    String summary() {
        String outcome = problem != null ? "not run. " + problem : errors.isEmpty() ? "recorded" : "does not compile";
        // A name must not be able to send commands to the terminal.
        return (name + ": " + outcome).replaceAll("\\p{Cc}", " ");
    }
}
