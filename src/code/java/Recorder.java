import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** Runs the cases of one suite with one kind of driver, and keeps what happens. */
final class Recorder {
    private static final int MOST_PRINTED = 8_000_000;
    private static final int FEW_EVENTS = 2000;
    /** A larger board is traced in full only if it is the user's own. */
    private static final int MOST_TRACED_CELLS = 200;
    private static final int MOST_TINY_CELLS = 12;
    /** Filling the stack is slow too. After so many times, only the boards that are mostly watched are tried. */
    private static final int MOST_OVERFLOWS = 20;

    interface Drivers {
        Driver make(Program program, String board, Guard guard) throws ReflectiveOperationException;
    }

    private final Job job;
    /** The few cases that are asked for again are tried whatever came of the others. */
    private final boolean triesAll;
    private final Runnable onProgress;
    private Program guarded;
    private Program traced;
    private int printed;

    Recorder(Program guarded, boolean triesAll, Runnable onProgress) throws ClassNotFoundException {
        this.triesAll = triesAll;
        this.job = guarded.job;
        this.guarded = guarded;
        this.onProgress = onProgress;
        traced = job.traced == null ? null : new Program(job, job.traced);
    }

    /** Gives the `cases` and `traces` of a recording. */
    Map<String, Object> record(List<Json> cases, Drivers drivers) throws ReflectiveOperationException, Refusal {
        // What has had to be stopped once is not tried again, since each try takes seconds.
        Set<Object> runaways = new HashSet<>();
        List<Object> overflows = new ArrayList<>();
        List<Object> recorded = new ArrayList<>();
        List<String> allTraces = new ArrayList<>();
        for (Json each : cases) {
            String board = each.text("board");
            List<Object> trials = new ArrayList<>();
            List<Object> traces = new ArrayList<>();
            for (Json planned : each.get("trials").items()) {
                List<Json> steps = planned.items();
                Json barred = steps.stream().filter(step -> runaways.contains(step.text("name"))
                        || !each.has("role") && Collections.frequency(overflows, step.text("name")) >= MOST_OVERFLOWS)
                        .findFirst().orElse(null);
                if (barred != null && !triesAll) {
                    Map<String, Object> untried = Trial.echo(barred);
                    untried.put("ending", "untried");
                    trials.add(List.of(untried));
                    traces.add(null);
                    continue;
                }
                // Seeds that are close together give Random nearly the same first number, so they are scattered.
                long seed = new SplittableRandom((each.text("title") + board).hashCode() * 31L + trials.size()).nextLong();
                Trial trial = answer(drivers, board, steps, seed);
                String last = steps.get(trial.steps.size() - 1).text("name");
                if (String.valueOf(trial.ending()).matches("endless|slow|memory")) {
                    runaways.add(last);
                }
                if ("overflow".equals(trial.ending())) overflows.add(last);
                // The first trial is the one that is watched. Others matter only when they fail, mostly on small boards.
                boolean inFull = trials.isEmpty() && trial.ending() == null
                        && (board.length() <= MOST_TRACED_CELLS || "own".equals(each.text("role")));
                trials.add(trial.steps);
                // A whole class is too much to keep the variables of, except on the boards that are mostly watched.
                boolean isDetailed = !job.isInClass || board.length() <= MOST_TINY_CELLS || each.has("role") && trials.size() == 1;
                Tracer tracer = new Tracer(job.sites, board.length(), FEW_EVENTS + (inFull ? 60 * board.length() : 0), isDetailed);
                traces.add(trace(drivers, board, steps, seed, trial, tracer));
                onProgress.run();
            }
            recorded.add(Json.object("title", each.text("title"), "role", each.text("role"), "board", board, "trials", trials));
            allTraces.add(Json.pack(traces));
        }
        return Json.object("cases", Json.pack(recorded), "traces", allTraces);
    }

    private Trial answer(Drivers drivers, String board, List<Json> steps, long seed) throws ReflectiveOperationException, Refusal {
        guarded = guarded.fresh();
        // Far more than even a program that clears a large array and fills from every cell needs.
        Guard guard = new Guard(job.sites, 30_000_000 + 50L * board.length() * board.length());
        Trial trial = new Trial(drivers.make(guarded, board, guard), steps, seed);
        for (Map<String, Object> step : trial.steps) printed += String.valueOf(step.get("printed")).length();
        if (printed > MOST_PRINTED) throw new Refusal("It prints more than 8 MB in all. Take out its debug prints.");
        return trial;
    }

    /** Gives null unless the traced copy did what the other one did. */
    private Object trace(Drivers drivers, String board, List<Json> steps, long seed, Trial answer, Tracer tracer)
            throws ReflectiveOperationException {
        if (traced == null || "slow".equals(answer.ending())) return null;
        traced = traced.fresh();
        Trial trial = new Trial(drivers.make(traced, board, tracer), steps, seed);
        boolean cut = "cut".equals(trial.ending()) || "endless".equals(trial.ending());
        return cut || gistOf(trial).equals(gistOf(answer)) ? Json.object("steps", trial.events, "cut", cut) : null;
    }

    /** Leaves out the order of what is printed, since a HashSet may list its items differently in each run. */
    private static String gistOf(Trial trial) {
        StringBuilder gist = new StringBuilder();
        for (Map<String, Object> step : trial.steps) {
            char[] printed = String.valueOf(step.get("printed")).toCharArray();
            Arrays.sort(printed);
            gist.append(printed).append(step.get("value")).append(step.get("ending")).append(step.get("grid"));
        }
        return gist.toString();
    }
}
