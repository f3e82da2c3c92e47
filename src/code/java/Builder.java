import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Compiles one submission: first the student's own text, for its errors, and then two copies with probes. */
final class Builder {
    private static final int MOST_ERRORS = 20;
    private static final String IMPORTS = "import java.util.*;import java.util.function.*;import java.util.stream.*;";

    final Selection selection;
    /** The files that are run, as the student wrote them. */
    final List<Source> sources = new ArrayList<>();
    final List<Object> errors = new ArrayList<>();
    private final Javac javac;
    private final List<CompilationUnitTree> units = new ArrayList<>();
    private DiagnosticCollector<JavaFileObject> diagnostics;
    private JavacTask task;
    /** What `task` is compiling. */
    private List<Source> compiled;

    Builder(Javac javac, List<Source> all, Json plan) throws IOException, Refusal {
        this.javac = javac;
        parse(numbered(all, ""));
        List<Outline> outlines = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            outlines.add(new Outline(all.get(i), units.get(i)));
            outlines.get(i).hasSyntaxError = !errorsIn(compiled.subList(i, i + 1)).isEmpty();
        }
        selection = new Selection(outlines, plan);
        for (Outline file : selection.needed) sources.add(file.source);
    }

    /** Gives null if it does not compile. */
    Job build() throws IOException, Refusal {
        List<Source> all = new ArrayList<>(sources);
        // After an error of syntax, analysis would only add errors that follow from it.
        boolean parses = selection.needed.stream().noneMatch(file -> file.hasSyntaxError);
        if (parses) for (Outline file : selection.spare) all.add(file.source);
        if (compiled.size() > 1) parse(numbered(all, ""));
        if (parses) task.analyze();
        List<Map<String, Object>> found = errorsIn(compiled.subList(0, sources.size()));
        if (selection.suite == null && found.toString().contains("cant.resolve")) {
            parse(numbered(all, IMPORTS));
            task.analyze();
            List<Map<String, Object>> left = errorsIn(compiled.subList(0, sources.size()));
            if (left.isEmpty()) selection.remarks.add("It needs import java.util.*, which practice sites add unasked.");
            found = left;
        }
        errors.addAll(found.subList(0, Math.min(found.size(), MOST_ERRORS)));
        if (!errors.isEmpty()) return null;
        for (int i = sources.size(); i < all.size(); i++) {
            if (!errorsIn(compiled.subList(i, i + 1)).isEmpty()) selection.remarks.add(all.get(i).path + " does not compile.");
        }
        return instrument(units.subList(0, sources.size()));
    }

    private Job instrument(List<CompilationUnitTree> needed) throws Refusal {
        Job job = new Job();
        Confinement confinement = new Confinement(task, needed);
        List<Source> guarded = new ArrayList<>();
        List<Source> traced = new ArrayList<>();
        for (int i = 0; i < needed.size(); i++) {
            // A variable of that name would hide the probes, and with them the confinement.
            if (needed.get(i).toString().contains(Probe.PACKAGE)) throw new Refusal("It uses the name " + Probe.PACKAGE + ", which is the runner's.");
            new Usage(task, needed.get(i), compiled.get(i), job).scan(needed.get(i), null);
            guarded.add(new Guarding(task, needed.get(i), compiled.get(i), job, confinement).rewrite());
            traced.add(new Tracing(task, needed.get(i), compiled.get(i), job, confinement).rewrite());
        }
        job.guarded = classesOf(guarded);
        if (job.guarded == null) throw new Refusal("It compiles, but Gridwalk could not prepare it for running.");
        job.traced = classesOf(traced);
        return job;
    }

    /** The imports go after the package, on its line, so that every line keeps its number. */
    private static List<Source> numbered(List<Source> files, String imports) {
        List<Source> numbered = new ArrayList<>();
        int line = 0;
        for (Source file : files) {
            String text = imports.isEmpty() ? file.text : file.text.replaceFirst("(?m)^[ \t]*package\\s[^;]*;", "$0" + imports);
            numbered.add(new Source(file.path, text.equals(file.text) ? imports + text : text, line));
            line += file.lineCount();
        }
        return numbered;
    }

    private void parse(List<Source> files) throws IOException {
        compiled = files;
        diagnostics = new DiagnosticCollector<>();
        task = javac.task(files, diagnostics, new LinkedHashMap<>());
        units.clear();
        task.parse().forEach(units::add);
    }

    private List<Map<String, Object>> errorsIn(List<Source> files) {
        List<Map<String, Object>> found = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
            if (each.getKind() != Diagnostic.Kind.ERROR || !files.contains(each.getSource())) continue;
            found.add(Json.object("line", ((Source) each.getSource()).firstLine + Math.max(0, each.getLineNumber() - 1),
                    "code", each.getCode(), "message", each.getMessage(Locale.ROOT)));
        }
        return found;
    }

    private LinkedHashMap<String, byte[]> classesOf(List<Source> files) {
        LinkedHashMap<String, byte[]> classes = new LinkedHashMap<>(javac.probes);
        return javac.task(files, new DiagnosticCollector<>(), classes).call() ? classes : null;
    }
}
