import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The second Java process, in which students' code runs. It can be ended without losing anyone else's results. */
final class Worker {
    private static final long STACK_BYTES = 4 << 20;
    private static final int MOST_RUNAWAYS = 4;
    private static final int MOST_RECORD_LENGTH = 8_000_000;

    private final Job job;
    private final List<String> methods = new ArrayList<>();
    /** How often each step has had to be stopped. After a few times it is not tried again. */
    private final Map<String, Integer> runaways = new HashMap<>();
    private Program guarded;
    private Program traced;

    private Worker(Job job) {
        this.job = job;
    }

    public static void main(String[] args) throws IOException {
        Locale.setDefault(Locale.US);
        ProcessHandle.current().parent().ifPresent(parent -> parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        BufferedInputStream in = new BufferedInputStream(System.in);
        // Java itself may write warnings to standard output, so replies go by standard error.
        PrintStream replies = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        new Thread(null, () -> serve(in, replies), "main", STACK_BYTES).start();
    }

    private static void serve(BufferedInputStream in, PrintStream replies) {
        try {
            while (true) {
                Job job = (Job) new ObjectInputStream(in).readObject();
                int threads = Thread.activeCount();
                try {
                    new Worker(job).record(replies);
                } catch (Refusal refusal) {
                    replies.println(Supervisor.REFUSED + refusal.getMessage());
                }
                // A thread that the student's code left running would disturb the next submission.
                replies.println(Thread.activeCount() > threads ? Supervisor.SPOILT : Supervisor.DONE);
            }
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error end) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static String nameOf(String step) {
        return step.split(":")[0];
    }

    private void record(PrintStream replies) throws ReflectiveOperationException, Refusal {
        for (String step : String.join(" ", job.cases).split("[ +]")) {
            if (step.matches("[a-z].*") && !methods.contains(nameOf(step))) methods.add(nameOf(step));
        }
        guarded = new Program(job.guarded);
        traced = job.traced == null ? null : new Program(job.traced);
        Class<?> subject = guarded.subject(job.className, methods);
        if (subject == null) throw new Refusal("It has no class or main method that could be run.");
        List<String> cases = new ArrayList<>();
        int length = 0;
        for (String line : job.cases) {
            String[] words = line.split(" ");
            List<Object> trials = new ArrayList<>();
            List<Object> traces = new ArrayList<>();
            for (String plan : Arrays.asList(words).subList(2, words.length)) {
                if (runaways.getOrDefault(lastOf(plan), 0) >= MOST_RUNAWAYS) continue;
                Trial trial = answer(subject.getName(), words[1], plan);
                trials.add(trial.steps);
                replies.println(Supervisor.ALIVE);
                traces.add(trace(subject.getName(), words[1], plan, trial, trials.size() == 1));
            }
            String json = Json.of(Json.object("title", words[0].replace('_', ' '), "board", words[1], "trials", trials));
            length += json.length();
            if (length > MOST_RECORD_LENGTH) throw new Refusal("It prints more than 8 MB in all. Take out its debug prints.");
            cases.add(json);
            replies.println(Supervisor.PACKED + Json.pack(Json.of(traces)));
        }
        replies.println(Supervisor.PACKED + Json.pack("[" + String.join(",", cases) + "]"));
    }

    private static String lastOf(String plan) {
        return nameOf(plan.substring(plan.lastIndexOf('+') + 1));
    }

    private Trial answer(String subject, String board, String plan) throws ReflectiveOperationException {
        guarded = guarded.fresh();
        Trial trial = new Trial(guarded, guarded.loadClass(subject), board, plan, new Guard(job.sites, board.length()));
        Map<String, Object> last = trial.steps.get(trial.steps.size() - 1);
        String ending = last.get("ending") + " " + last.get("exception");
        int cost = ending.matches("slow.*|.*OutOfMemoryError") ? MOST_RUNAWAYS
                : ending.matches("endless.*|flood.*|.*StackOverflowError") ? 1 : 0;
        runaways.merge(lastOf(plan), cost, Integer::sum);
        // If a constructor ran away, it would do so before every other method too.
        if (cost == MOST_RUNAWAYS && trial.steps.size() == 1) for (String method : methods) runaways.put(method, cost);
        return trial;
    }

    /** Gives null unless the traced copy did what the other one did. */
    private Object trace(String subject, String board, String plan, Trial answer, boolean isFirst)
            throws ReflectiveOperationException {
        if (traced == null) return null;
        traced = traced.fresh();
        // The first trial is the one that is watched. Others matter only when they fail, mostly on small boards.
        int mostEvents = isFirst ? 2000 + 60 * board.length() : 2000;
        Tracer tracer = new Tracer(job.sites, board.length(), answer.ending() == null ? mostEvents : 2000);
        Trial trial = new Trial(traced, traced.loadClass(subject), board, plan, tracer);
        boolean cut = "cut".equals(trial.ending());
        return cut || gistOf(trial).equals(gistOf(answer)) ? Json.object("steps", trial.events, "cut", cut) : null;
    }

    /** Leaves out the order of what is printed, since a HashSet may list its items differently in each run. */
    private static String gistOf(Trial trial) {
        StringBuilder gist = new StringBuilder();
        for (Map<String, Object> step : trial.steps) {
            char[] printed = String.valueOf(step.get("printed")).toCharArray();
            Arrays.sort(printed);
            gist.append(printed).append(step.get("value")).append(step.get("ending")).append(step.get("table"));
        }
        return gist.toString();
    }
}
