import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import java.util.IdentityHashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Rewrites a file so that it is confined, can be stopped, and can be given its random numbers and its fields. */
class Guarding extends Rewriting {
    /** Calls that a probe makes in their place. A pause for show must not pass for a loop that never ends. */
    private static final Map<String, String> STAND_INS = Map.of(
            "java.lang.Thread.sleep", "sleep",
            "java.util.concurrent.TimeUnit.sleep", "sleep",
            "java.lang.Math.random", "random",
            "java.lang.System.getProperty", "property",
            "java.lang.System.console", "console",
            "java.lang.IO.readln", "readln");

    private final Confinement confinement;
    /** Expressions before which the code must stop, with the name of what it was about to use. */
    private final Map<Tree, String> stops = new IdentityHashMap<>();

    Guarding(JavacTask task, CompilationUnitTree unit, Source source, Job job, Confinement confinement) {
        super(task, unit, source, job);
        this.confinement = confinement;
    }

    /** Where code may be put first in a body: after any this(...) or super(...). */
    int opening(BlockTree body) {
        for (StatementTree statement : body.getStatements()) {
            if (end(statement) > 0 && callsConstructor(statement)) return end(statement);
        }
        return start(body) + 1;
    }

    static boolean callsConstructor(Tree statement) {
        Tree call = statement instanceof ExpressionStatementTree ? ((ExpressionStatementTree) statement).getExpression() : null;
        return call instanceof MethodInvocationTree
                && ((MethodInvocationTree) call).getMethodSelect().toString().matches("(?s)(.*\\.)?(this|super)");
    }

    private static Tree bodyOf(Tree loop) {
        if (loop instanceof WhileLoopTree) return ((WhileLoopTree) loop).getStatement();
        if (loop instanceof DoWhileLoopTree) return ((DoWhileLoopTree) loop).getStatement();
        if (loop instanceof ForLoopTree) return ((ForLoopTree) loop).getStatement();
        return loop instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) loop).getStatement() : null;
    }

    private String tick(Job.Kind kind, int position) {
        return Probe.NAME + ".tick(" + site(kind, position, "") + ");";
    }

    private String stop(Tree tree, String name) {
        return " " + Probe.NAME + ".stop(" + site(Job.Kind.REFUSED, start(tree), name) + ")";
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null || tree instanceof ImportTree) return null;
        // What the compiler made up may still hold the student's own text, as a compact source file's class does.
        if (end(tree) < 0) return super.scan(tree, null);
        Tree parent = getCurrentPath().getLeaf();
        boolean isBody = bodyOf(parent) == tree;
        if (isBody) insert(start(tree), "{" + tick(Job.Kind.LOOP, start(parent)));
        String closing = openField(tree, parent);
        closing = open(tree, parent) + closing;
        String refused = stops.containsKey(tree) ? stops.get(tree) : refusalOfValue(tree, parent);
        if (refused != null) insert(start(tree), " " + Probe.NAME + ".of(" + stop(tree, refused) + ",");
        super.scan(tree, null);
        insert(end(tree), (refused == null ? "" : ")") + closing + (isBody ? "}" : ""));
        return null;
    }

    /** May put text before a tree, and gives the text that goes after it. */
    String open(Tree tree, Tree parent) {
        if (parent instanceof MethodTree && tree instanceof BlockTree) {
            insert(opening((BlockTree) tree), tick(Job.Kind.ENTER, start(tree)));
        }
        return "";
    }

    /** Lets the driver replace the first value of a field that may be the grid or its size, before others depend on it. */
    private String openField(Tree value, Tree parent) {
        if (!(parent instanceof VariableTree) || ((VariableTree) parent).getInitializer() != value) return "";
        Element field = trees.getElement(getCurrentPath());
        if (field == null || !job.replaceable.contains(Usage.keyOf(task, field))) return "";
        String type = field.asType().toString();
        String key = "\"" + Usage.keyOf(task, field) + "\"";
        boolean isBare = value instanceof NewArrayTree && ((NewArrayTree) value).getType() == null;
        insert(start(value), Probe.NAME + ".given.containsKey(" + key + ")?(" + type + ")" + Probe.NAME + ".given.get("
                + key + "):(" + (isBare ? "new " + type : ""));
        return ")";
    }

    /** For a field, an object's creation or a method reference. Calls are dealt with where they are visited. */
    private String refusalOfValue(Tree tree, Tree parent) {
        boolean isName = tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
        if (!isName && !(tree instanceof NewClassTree || tree instanceof MemberReferenceTree)) return null;
        Element member = elementOf(tree);
        return isName && (member == null || member.getKind() != ElementKind.FIELD) ? null : confinement.refusal(member);
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
        TypeElement element = (TypeElement) trees.getElement(getCurrentPath());
        String refused = confinement.refusalToExtend(element);
        if (refused != null) job.refused.put(task.getElements().getBinaryName(element).toString(), refused);
        return super.visitClass(type, null);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        // Java runs this one on a thread of its own, perhaps during the next submission.
        if (method.getName().contentEquals("finalize") && method.getParameters().isEmpty() && method.getBody() != null) {
            insert(start(method.getBody()) + 1, "if(true)return;");
        }
        return super.visitMethod(method, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        if (end(call) < 0) return super.visitMethodInvocation(call, null);
        Element method = trees.getElement(getCurrentPath());
        String name = nameOf(method);
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        String standIn = STAND_INS.get(name);
        if (name.equals("java.lang.System.exit")) {
            redirect(call, Probe.NAME + ".of(" + site(Job.Kind.EXIT, start(call), "") + ",");
        } else if (name.equals("java.util.concurrent.ThreadLocalRandom.current") && parent instanceof MemberSelectTree) {
            redirect(call, "new " + Probe.NAME + "(");
        } else if (standIn != null) {
            redirect(call, Probe.NAME + "." + standIn + "(");
        } else {
            boolean isSafe = name.startsWith("java.io.Console.") || method.getKind() == ElementKind.CONSTRUCTOR;
            String refused = isSafe ? null : confinement.refusal(method);
            if (refused == null) return super.visitMethodInvocation(call, null);
            return stopBefore(call, refused);
        }
        return scan(call.getArguments(), null);
    }

    /** The call stays where it can, so that the exceptions that it declares can still be caught. */
    private Void stopBefore(MethodInvocationTree call, String refused) {
        ExpressionTree select = call.getMethodSelect();
        Tree receiver = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
        if (!typeOf(call).equals("void")) {
            insert(start(call), " " + Probe.NAME + ".of(" + stop(call, refused) + ",");
            super.visitMethodInvocation(call, null);
            insert(end(call), ")");
            return null;
        }
        if (!call.getArguments().isEmpty()) {
            stops.put(call.getArguments().get(0), refused);
        } else if (receiver != null && !(elementOf(receiver) instanceof TypeElement) && !receiver.toString().endsWith("super")) {
            stops.put(receiver, refused);
        } else {
            replace(start(call), end(call), stop(call, refused));
            return null;
        }
        return super.visitMethodInvocation(call, null);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        Tree type = creation.getIdentifier();
        if (typeOf(type).equals("java.util.Random") && end(type) > 0) replace(start(type), end(type), Probe.NAME);
        return super.visitNewClass(creation, null);
    }

    /** Nothing can extend Console, so the type itself is replaced. */
    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        Tree type = variable.getType();
        if (type != null && end(type) > 0 && typeOf(type).equals("java.io.Console")) {
            replace(start(type), end(type), Probe.NAME + ".Console");
        }
        return super.visitVariable(variable, null);
    }
}
