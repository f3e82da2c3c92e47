import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;

/** A compiled submission, as it is handed to the worker. */
final class Job implements Serializable {
    private static final long serialVersionUID = 1;

    /** What happens at a place where a probe was put. */
    enum Kind {
        LOOP, ENTER, EXIT, REFUSED, LINE, CALL, RESULT, UNWIND, RETURN, IF, BREAK,
        ALLOCATE, GRID, ROW, READ, TARGET, WROTE, WROTE_ROW, WROTE_RANGE, EACH, NEXT, ADD, TAKE,
        MARK, UNMARK, SET, RAISE, LOWER, OPERAND, ANY, ALL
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

    /** What the text of a method, a constructor or a field's first value does. Members are named by their keys. */
    static final class Member implements Serializable {
        private static final long serialVersionUID = 1;
        int line;
        final ArrayList<String> parameters = new ArrayList<>();
        /** The methods that it calls and the fields that it names. */
        final LinkedHashSet<String> uses = new LinkedHashSet<>();
        final HashSet<String> assigns = new HashSet<>();
        /** The characters and short strings that it compares with, and then those that it only mentions. */
        final LinkedHashSet<String> compared = new LinkedHashSet<>();
        final LinkedHashSet<String> literals = new LinkedHashSet<>();
    }

    final ArrayList<Site> sites = new ArrayList<>();
    final LinkedHashMap<String, Member> members = new LinkedHashMap<>();
    /** The fields whose first value the driver may replace. */
    final HashSet<String> replaceable = new HashSet<>();
    /** The classes of which no object may be made, with the reason. */
    final HashMap<String, String> refused = new HashMap<>();
    /** The plan, as JSON. */
    String plan;
    /** The id of the suite for a class or a program, or null if functions are to be tried. */
    String suite;
    boolean isInClass;
    /** The classes that give the answers. They differ from the student's only in what Guarding adds. */
    LinkedHashMap<String, byte[]> guarded;
    /** The classes that give the events, or null. No answer is ever taken from these. */
    LinkedHashMap<String, byte[]> traced;
}
