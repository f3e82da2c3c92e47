import com.sun.source.util.JavacTask;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler, working in memory. It sees no class file, jar or annotation processor of a submission's. */
final class Javac {
    // The usual way to join strings costs milliseconds each time that a class is loaded afresh.
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW", "-Xmaxerrs", "1000");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);

    /** The classes of Probe, which are compiled once and are all that is on the class path. */
    final Map<String, byte[]> probes = new LinkedHashMap<>();

    private final class ProbeFile extends SimpleJavaFileObject {
        private final String name;

        ProbeFile(String name) {
            super(URI.create("memory:///" + name + ".class"), JavaFileObject.Kind.CLASS);
            this.name = name;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(probes.get(name));
        }
    }

    Javac() throws IOException {
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        task(List.of(Probe.source()), null, probes).call();
    }

    /** What the task generates is put in `classes`, by name. */
    JavacTask task(List<Source> sources, DiagnosticListener<JavaFileObject> diagnostics, Map<String, byte[]> classes) {
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public Iterable<JavaFileObject> list(JavaFileManager.Location location, String packageName,
                    Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
                if (location != StandardLocation.CLASS_PATH) return super.list(location, packageName, kinds, recurse);
                List<JavaFileObject> found = new ArrayList<>();
                if (packageName.equals(Probe.PACKAGE)) for (String name : probes.keySet()) found.add(new ProbeFile(name));
                return found;
            }

            @Override
            public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
                return file instanceof ProbeFile ? ((ProbeFile) file).name : super.inferBinaryName(location, file);
            }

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
