import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** Walks a file and edits its text. It adds no line break, so every line keeps its number. */
class Rewriting extends TreePathScanner<Void, Void> {
    final JavacTask task;
    final Trees trees;
    final Source source;
    final Job job;
    private final CompilationUnitTree unit;
    private final Map<Integer, String> inserted = new HashMap<>();
    private final BitSet removed = new BitSet();

    Rewriting(JavacTask task, CompilationUnitTree unit, Source source, Job job) {
        this.task = task;
        this.trees = Trees.instance(task);
        this.unit = unit;
        this.source = source;
        this.job = job;
    }

    Source rewrite() {
        scan(new TreePath(unit), null);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < source.text.length(); i++) {
            char c = source.text.charAt(i);
            text.append(inserted.getOrDefault(i, "")).append(removed.get(i) && c != '\n' ? ' ' : c);
        }
        return new Source(source.path, text + inserted.getOrDefault(source.text.length(), ""), source.firstLine);
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** Negative for what the compiler made up, such as a default constructor. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    int lineAt(int position) {
        return source.firstLine + (int) unit.getLineMap().getLineNumber(position) - 1;
    }

    /** Texts at one position keep their order, so open a wrapper before scanning a tree and close it after. */
    void insert(int position, String text) {
        if (!text.isEmpty()) inserted.merge(position, text, String::concat);
    }

    void replace(int from, int to, String text) {
        insert(from, text);
        removed.set(from, to);
    }

    /** Replaces all of a call that comes before its arguments, the opening bracket included. */
    void redirect(MethodInvocationTree call, String text) {
        replace(start(call), call.getArguments().isEmpty() ? end(call) - 1 : start(call.getArguments().get(0)), text);
    }

    int site(Job.Kind kind, int position, String name) {
        job.sites.add(new Job.Site(kind, lineAt(position), name));
        return job.sites.size() - 1;
    }

    String typeOf(Tree child) {
        TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), child));
        return type == null ? "" : type.toString();
    }

    Element elementOf(Tree child) {
        return trees.getElement(new TreePath(getCurrentPath(), child));
    }

    /** As in java.lang.System.exit. */
    static String nameOf(Element member) {
        return member == null ? "" : member.getEnclosingElement() + "." + member.getSimpleName();
    }
}
