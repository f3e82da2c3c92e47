import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Finds what in a program each suite can be tried on, and under which readings, and has each recorded. */
final class Subjects {
    private static final int MOST_FUNCTIONS = 8;
    /** Unpacked once, since a class has the same cases for everyone. */
    private static final Map<String, List<Json>> CASES = new HashMap<>();

    private final Job job;
    private final Json plan;
    private final Program program;
    private final Recorder recorder;
    private final Consumer<Object> onRecording;

    Subjects(Job job, Runnable onProgress, Consumer<Object> onRecording) throws ClassNotFoundException {
        this.job = job;
        this.onRecording = onRecording;
        plan = Json.parse(job.plan);
        program = new Program(job, job.guarded);
        recorder = new Recorder(program, plan.has("again"), onProgress);
    }

    void record() throws IOException, ReflectiveOperationException, Refusal {
        List<GridFunction> functions = job.suite == null ? GridFunction.allOf(job, program.classes) : List.of();
        for (Json suite : plan.get("suites").items()) {
            if (suite.text("id").equals(job.suite)) recordClass(suite);
            if (suite.text("kind").equals("function")) for (GridFunction each : chosen(functions, suite)) recordFunction(each, functions, suite);
        }
    }

    private static List<Json> casesOf(Json suite) throws IOException {
        String packed = suite.text("cases");
        if (CASES.size() > 20) CASES.clear();
        if (!CASES.containsKey(packed)) CASES.put(packed, Json.unpack(packed).items());
        return CASES.get(packed);
    }

    private void recordClass(Json suite) throws IOException, ReflectiveOperationException, Refusal {
        Class<?> type = program.subject(suite.has("names") ? suite.get("names").texts() : List.of("main"));
        if (type == null) throw new Refusal("It has no class or main method that could be run.");
        Map<String, Object> recording = Json.object("suite", suite.text("id"));
        recording.putAll(recorder.record(casesOf(suite), (copy, board, guard) -> new ClassDriver(copy, type.getName(), board, guard)));
        onRecording.accept(recording);
    }

    private static List<List<String>> formsFor(GridFunction function, Json suite) {
        List<List<String>> forms = new ArrayList<>();
        for (Json form : suite.get("forms").items()) if (form.items().size() == function.numbers) forms.add(form.texts());
        return forms;
    }

    /** One that another function calls for its answer. A function that only prints or tests it does not count. */
    private static boolean isHelper(GridFunction function, List<GridFunction> all, Json suite) {
        return all.stream().anyMatch(other -> other.calls(function)
                && (other.returns() || !other.fields.counters.isEmpty() || !function.returns() && !formsFor(other, suite).isEmpty()));
    }

    /** Helpers are tried only if they are asked for by name, or if nothing else fits the suite that the user chose. */
    private List<GridFunction> chosen(List<GridFunction> all, Json suite) {
        List<GridFunction> fitting = new ArrayList<>(all);
        fitting.removeIf(function -> formsFor(function, suite).isEmpty()
                || plan.has("method") && !function.method.getName().equals(plan.text("method")));
        List<GridFunction> chosen = new ArrayList<>(fitting);
        chosen.removeIf(function -> isHelper(function, all, suite) && !suite.get("names").texts().contains(function.method.getName()));
        if (plan.has("method") || chosen.isEmpty() && suite.text("id").equals(plan.text("suite"))) chosen = fitting;
        chosen.sort((a, b) -> Boolean.compare(b.returns(), a.returns()));
        return chosen.subList(0, Math.min(chosen.size(), MOST_FUNCTIONS));
    }

    private void recordFunction(GridFunction function, List<GridFunction> all, Json suite)
            throws IOException, ReflectiveOperationException, Refusal {
        boolean keepsValues = suite.has("keepsValues");
        if (keepsValues && Values.cellsOf(function.gridType).equals("boolean")) return;
        List<String> open = FunctionDriver.sizeNames(function, job);
        open.removeIf(FunctionDriver::tellsSide);
        Map<String, Object> subject = function.describe();
        subject.put("isHelper", isHelper(function, all, suite));
        for (List<String> form : formsFor(function, suite)) {
            for (List<String> symbols : keepsValues ? List.of(List.of("0", "1", "2")) : function.symbols()) {
                for (boolean colsFirst : open.size() > 1 ? List.of(false, true) : List.of(false)) {
                    FunctionDriver.Reading reading = new FunctionDriver.Reading(form, symbols, colsFirst);
                    Map<String, Object> told = Json.object("form", form, "symbols", symbols, "colsFirst", colsFirst);
                    if (plan.has("reading") && !told.equals(plan.get("reading").value)) continue;
                    Map<String, Object> recording = Json.object("suite", suite.text("id"), "function", subject, "reading", told);
                    recording.putAll(recorder.record(casesOf(suite),
                            (copy, board, guard) -> new FunctionDriver(copy, function, reading, board, guard)));
                    onRecording.accept(recording);
                }
            }
        }
    }
}
