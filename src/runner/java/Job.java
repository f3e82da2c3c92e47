import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;

/** A compiled submission, as it is handed to the worker. */
final class Job implements Serializable {
    private static final long serialVersionUID = 1;

    /** What happens at a place where a probe was put. */
    enum Kind {
        LOOP, ENTER, EXIT, LINE, CALL, RESULT, UNWIND, RETURN, IF, BREAK,
        ALLOCATE, GRID, ROW, READ, TARGET, WROTE, WROTE_ROW, WROTE_RANGE, EACH, NEXT, ADD, TAKE
    }

    static final class Site implements Serializable {
        private static final long serialVersionUID = 1;
        final Kind kind;
        final int line;
        final String name;

        Site(Kind kind, int line, String name) {
            this.kind = kind;
            this.line = line;
            this.name = name;
        }
    }

    final ArrayList<Site> sites = new ArrayList<>();
    String className;
    String[] cases;
    /** The classes that give the answers. They differ from the student's only in that they can be stopped. */
    LinkedHashMap<String, byte[]> guarded;
    /** The classes that give the events, or null. No answer is ever taken from these. */
    LinkedHashMap<String, byte[]> traced;
}
