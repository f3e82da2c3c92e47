import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/**
 * Rewrites a file so that its loops, its recursion and System.exit can be stopped, and its random numbers
 * chosen. It adds no line break, so every line keeps its number.
 */
class Guarding extends TreePathScanner<Void, Void> {
    final Trees trees;
    final Source source;
    private final CompilationUnitTree unit;
    private final Job job;
    private final Map<Integer, String> inserted = new HashMap<>();
    private final BitSet removed = new BitSet();

    Guarding(Trees trees, CompilationUnitTree unit, Source source, Job job) {
        this.trees = trees;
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
        return new Source(source.path, text.toString(), source.firstLine);
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** Negative for what the compiler made up, such as a default constructor. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** Texts at one position keep their order, so open a wrapper before scanning a tree and close it after. */
    void insert(int position, String text) {
        inserted.merge(position, text, String::concat);
    }

    void replace(int from, int to, String text) {
        insert(from, text);
        removed.set(from, to);
    }

    /** Replaces the name of the called method and its opening bracket. */
    void redirect(MethodInvocationTree call, String text) {
        replace(start(call), source.text.indexOf('(', end(call.getMethodSelect())) + 1, text);
    }

    int site(Job.Kind kind, int position, String name) {
        int line = source.firstLine + (int) unit.getLineMap().getLineNumber(position) - 1;
        job.sites.add(new Job.Site(kind, line, name));
        return job.sites.size() - 1;
    }

    String probe(Job.Kind kind, int position) {
        return Probe.NAME + ".at(" + site(kind, position, "") + ");";
    }

    String typeOf(Tree child) {
        TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), child));
        return type == null ? "" : type.toString();
    }

    /** As in java.lang.System.exit. */
    String calledMethod() {
        Element method = trees.getElement(getCurrentPath());
        return method == null ? "" : method.getEnclosingElement() + "." + method.getSimpleName();
    }

    /** Where code may be put first in a body: after any this(...) or super(...). */
    int opening(BlockTree body) {
        for (StatementTree statement : body.getStatements()) {
            if (end(statement) > 0 && callsConstructor(statement)) return end(statement);
        }
        return start(body) + 1;
    }

    boolean callsConstructor(Tree statement) {
        return statement.getKind() == Tree.Kind.EXPRESSION_STATEMENT
                && source.text.substring(start(statement), end(statement)).matches("(?s)(this|super)\\s*\\(.*");
    }

    private static Tree bodyOf(Tree loop) {
        if (loop instanceof WhileLoopTree) return ((WhileLoopTree) loop).getStatement();
        if (loop instanceof DoWhileLoopTree) return ((DoWhileLoopTree) loop).getStatement();
        if (loop instanceof ForLoopTree) return ((ForLoopTree) loop).getStatement();
        return loop instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) loop).getStatement() : null;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null || end(tree) < 0) return null;
        Tree parent = getCurrentPath().getLeaf();
        boolean isBody = bodyOf(parent) == tree;
        if (isBody) insert(start(tree), "{" + probe(Job.Kind.LOOP, start(parent)));
        String closing = open(tree, parent);
        super.scan(tree, null);
        insert(end(tree), closing + (isBody ? "}" : ""));
        return null;
    }

    /** May put text before a tree, and gives the text that goes after it. */
    String open(Tree tree, Tree parent) {
        if (parent instanceof MethodTree && tree instanceof BlockTree) {
            insert(opening((BlockTree) tree), probe(Job.Kind.ENTER, start(tree)));
        }
        return "";
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        String method = calledMethod();
        if (method.equals("java.lang.System.exit")) {
            redirect(call, Probe.NAME + ".of(" + site(Job.Kind.EXIT, start(call), "") + ",");
        } else if (method.equals("java.lang.Thread.sleep") && typeOf(call.getArguments().get(0)).matches("int|long")) {
            // A pause for the sake of an animation must not pass for a loop that never ends.
            redirect(call, Probe.NAME + ".sleep(");
        } else if (method.equals("java.lang.Math.random")) {
            redirect(call, "new " + Probe.NAME + "().nextDouble(");
        } else if (method.equals("java.util.concurrent.ThreadLocalRandom.current")
                && getCurrentPath().getParentPath().getLeaf() instanceof MemberSelectTree) {
            redirect(call, "new " + Probe.NAME + "(");
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        Tree type = creation.getIdentifier();
        if (typeOf(type).equals("java.util.Random")) replace(start(type), end(type), Probe.NAME);
        return super.visitNewClass(creation, null);
    }
}
