import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** One file of Java, in memory. */
final class Source extends SimpleJavaFileObject {
    private static final String PREFIX = "FileAtLine";

    final String path;
    final String text;
    /** Lines are recorded as an index, from 0, into all of a submission's files joined. */
    final int firstLine;
    /** Which attempt it is from, and when it was last changed. */
    long attempt;
    long time;

    Source(String path, String text, int firstLine) {
        // A stack trace shows only this name, so it carries what is needed to place a line.
        // It starts with a letter because a compact source file's class is named after it.
        super(URI.create("memory:///" + PREFIX + firstLine + ".java"), JavaFileObject.Kind.SOURCE);
        this.path = path;
        this.text = text;
        this.firstLine = firstLine;
    }

    static Source decode(String path, byte[] bytes) {
        String text;
        boolean wide = bytes.length > 1 && (bytes[0] & 0xfe) == 0xfe && (bytes[1] & 0xfe) == 0xfe;
        try {
            Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUnicode) {
            text = new String(bytes, Charset.forName("windows-1252"));
        }
        if (!text.isEmpty() && text.charAt(0) == 0xfeff) text = text.substring(1);
        return new Source(path, text.replace("\r\n", "\n").replace('\r', '\n'), 0);
    }

    /** The line of the innermost frame that is the student's, or null. */
    static Integer lineOf(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            String file = frame.getFileName();
            if (file == null || !file.startsWith(PREFIX) || frame.getLineNumber() < 1) continue;
            if (frame.getClassName().startsWith(Probe.NAME)) continue;
            return Integer.parseInt(file.substring(PREFIX.length(), file.indexOf('.'))) + frame.getLineNumber() - 1;
        }
        return null;
    }

    String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The file's name without its ending, and without what a browser or a course site adds to a second copy. */
    String stem() {
        return fileName().replaceFirst("(?s)( ?\\(\\d+\\)|-\\d|-[-0-9a-f]{36}| - Copy| copy)?\\.\\w+$", "");
    }

    int lineCount() {
        return text.split("\n", -1).length;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Course sites rename files, as in Table-1.java, so a public class may be in any file. */
    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind wanted) {
        return !simpleName.endsWith("-info");
    }
}
