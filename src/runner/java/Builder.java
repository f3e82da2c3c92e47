import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles in memory: first the student's own text, for its errors, and then two copies with probes. */
final class Builder {
    private static final int MOST_ERRORS = 20;
    // The usual way to join strings costs milliseconds each time that a class is loaded afresh.
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);

    Builder() throws IOException {
        // Old class files in the current folder must not stand in for missing source.
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
    }

    /** Gives null, and adds to `errors`, if it does not compile. */
    Job build(List<Source> sources, Lesson lesson, List<Object> errors) throws IOException, Refusal {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = task(sources, diagnostics, new LinkedHashMap<>());
        List<CompilationUnitTree> units = new ArrayList<>();
        task.parse().forEach(units::add);
        // After an error of syntax, analysis would only add errors that follow from it.
        if (!addErrors(diagnostics, errors)) task.analyze();
        if (!errors.isEmpty() || addErrors(diagnostics, errors)) return null;

        Job job = new Job();
        job.className = lesson.className;
        job.cases = lesson.cases;
        List<Source> guarded = new ArrayList<>();
        List<Source> traced = new ArrayList<>();
        for (int i = 0; i < units.size(); i++) {
            guarded.add(new Guarding(Trees.instance(task), units.get(i), sources.get(i), job).rewrite());
            traced.add(new Tracing(Trees.instance(task), units.get(i), sources.get(i), job).rewrite());
        }
        job.guarded = classesOf(guarded);
        if (job.guarded == null) throw new Refusal("It compiles, but Gridwalk could not prepare it for running.");
        job.traced = classesOf(traced);
        return job;
    }

    private LinkedHashMap<String, byte[]> classesOf(List<Source> sources) {
        sources.add(Probe.source());
        LinkedHashMap<String, byte[]> classes = new LinkedHashMap<>();
        return task(sources, new DiagnosticCollector<>(), classes).call() ? classes : null;
    }

    private static boolean addErrors(DiagnosticCollector<JavaFileObject> diagnostics, List<Object> errors) {
        for (Diagnostic<? extends JavaFileObject> each : diagnostics.getDiagnostics()) {
            if (each.getKind() != Diagnostic.Kind.ERROR || errors.size() == MOST_ERRORS) continue;
            int first = each.getSource() instanceof Source ? ((Source) each.getSource()).firstLine : 0;
            errors.add(Json.object("line", first + Math.max(0, each.getLineNumber() - 1),
                    "code", each.getCode(), "message", each.getMessage(Locale.ROOT)));
        }
        return !errors.isEmpty();
    }

    private JavacTask task(
            List<Source> sources, DiagnosticCollector<JavaFileObject> diagnostics, Map<String, byte[]> classes) {
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///out.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
        return (JavacTask) compiler.getTask(Writer.nullWriter(), inMemory, diagnostics, OPTIONS, null, sources);
    }
}
