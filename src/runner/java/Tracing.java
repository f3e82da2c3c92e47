import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;

/** Adds the probes that tell the Tracer of calls, returns, decisions, and reads and writes of cells. */
final class Tracing extends Guarding {
    /** The sites through which the value of an expression is to be passed, outermost first. */
    private final Map<Tree, List<Integer>> watched = new IdentityHashMap<>();
    /** The probes that go before a statement. */
    private final Map<Tree, String> before = new IdentityHashMap<>();

    Tracing(Trees trees, CompilationUnitTree unit, Source source, Job job) {
        super(trees, unit, source, job);
    }

    private void watch(Tree value, Job.Kind kind) {
        if (end(value) < 0) return;
        watched.computeIfAbsent(value, key -> new ArrayList<>()).add(site(kind, start(value), ""));
    }

    private static boolean isGrid(String type) {
        return type.endsWith("[][]") || type.equals("java.lang.String[]");
    }

    private static boolean mayBeCell(String type) {
        return type.equals("int[]") || type.equals("java.awt.Point") || type.matches("(?!java\\.)([\\w.]*\\.)?[A-Z]\\w*");
    }

    /** What an assignment or an increment changes, or null for any other tree. */
    private static Tree targetOf(Tree tree) {
        if (tree instanceof AssignmentTree) return ((AssignmentTree) tree).getVariable();
        if (tree instanceof CompoundAssignmentTree) return ((CompoundAssignmentTree) tree).getVariable();
        return tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT")
                ? ((UnaryTree) tree).getExpression() : null;
    }

    @Override
    String open(Tree tree, Tree parent) {
        if (parent instanceof MethodTree && tree instanceof BlockTree) return openMethod((MethodTree) parent);
        if (tree instanceof StatementTree) return openStatement(tree, parent);
        if (targetOf(tree) instanceof ArrayAccessTree) {
            watch(tree, typeOf(tree).endsWith("[]") ? Job.Kind.WROTE_ROW : Job.Kind.WROTE);
        } else if (tree instanceof NewArrayTree && !((NewArrayTree) tree).getDimensions().isEmpty()) {
            if (typeOf(tree).endsWith("[][]")) watch(tree, Job.Kind.ALLOCATE);
        } else if (tree instanceof MethodInvocationTree && mayBeCell(typeOf(tree))) {
            String method = ((MethodInvocationTree) tree).getMethodSelect().toString();
            if (method.matches("(?s).*\\.(pop|poll|remove|peek)(First|Last)?")) watch(tree, Job.Kind.TAKE);
        }
        List<Integer> sites = watched.getOrDefault(tree, List.of());
        for (int site : sites) insert(start(tree), " " + Probe.NAME + ".of(" + site + ",");
        return ")".repeat(sites.size());
    }

    private String openStatement(Tree statement, Tree parent) {
        int start = start(statement);
        String probes = before.getOrDefault(statement, "");
        Tree.Kind kind = statement.getKind();
        boolean inList = parent instanceof BlockTree
                || parent instanceof CaseTree && ((CaseTree) parent).getStatements() != null;
        boolean isBody = parent instanceof IfTree || parent.getKind().name().endsWith("LOOP")
                && source.text.charAt(end(statement) - 1) == ';' && end(statement) == end(parent);
        if (kind == Tree.Kind.VARIABLE) {
            // The second variable of `int a, b;` is a statement too, but nothing can go before it.
            boolean alone = start > 0 && source.text.substring(Math.max(0, start - 200), start).matches("(?s).*[;{}]\\s*");
            if (inList && alone) insert(start, probe(Job.Kind.LINE, start));
            return "";
        }
        if (inList || isBody) {
            if (kind == Tree.Kind.BREAK) probes += probe(Job.Kind.BREAK, start);
            else if (kind == Tree.Kind.RETURN) probes += probe(Job.Kind.RESULT, start);
            else if (!callsConstructor(statement)) probes += probe(Job.Kind.LINE, start);
        }
        if (probes.isEmpty()) return "";
        insert(start, inList ? probes : "{" + probes);
        return inList ? "" : "}";
    }

    /** Getters, equals and the like would bury the calls that matter. */
    private static boolean isDull(MethodTree method) {
        if (method.getName().toString().matches("equals|hashCode|toString|compareTo")) return true;
        List<? extends StatementTree> statements = method.getBody().getStatements();
        for (StatementTree statement : statements) {
            if (!statement.toString().trim().matches("(super\\(\\)|return [\\w.]+|[\\w.]+ = \\w+);")) return false;
        }
        boolean isConstructor = method.getReturnType() == null;
        return isConstructor || statements.size() == 1 && method.getName().toString().matches("(get|set|is).*");
    }

    private String openMethod(MethodTree method) {
        if (isDull(method)) return "";
        BlockTree body = method.getBody();
        Element element = trees.getElement(getCurrentPath());
        String name = (method.getReturnType() == null ? element.getEnclosingElement() : element).getSimpleName().toString();
        List<CharSequence> parameters = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) parameters.add(parameter.getName());
        int heading = Math.max(start(method), source.text.lastIndexOf(name, start(body)));
        String entry = Probe.NAME + ".call(" + site(Job.Kind.CALL, heading, name) + ",new Object[]{"
                + String.join(",", parameters) + "});try{";
        insert(opening(body), entry);
        // The body's own closing brace ends the `try`.
        return "catch(Throwable gridwalk$thrown){" + probe(Job.Kind.UNWIND, heading) + "throw gridwalk$thrown;}finally{"
                + probe(Job.Kind.RETURN, end(body) - 1) + "}}";
    }

    @Override
    public Void visitReturn(ReturnTree statement, Void unused) {
        TreePath path = getCurrentPath();
        while (!(path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof LambdaExpressionTree)) {
            path = path.getParentPath();
        }
        if (statement.getExpression() != null && path.getLeaf() instanceof MethodTree) {
            MethodTree method = (MethodTree) path.getLeaf();
            if (method.getReturnType().toString().matches("int|long|boolean") && !isDull(method)) {
                watch(statement.getExpression(), Job.Kind.RESULT);
            }
        }
        return super.visitReturn(statement, null);
    }

    @Override
    public Void visitIf(IfTree statement, Void unused) {
        // A condition that declares or assigns a variable means something else inside a call.
        if (!statement.getCondition().toString().matches("(?s).*( instanceof | = ).*")) {
            watch(((ParenthesizedTree) statement.getCondition()).getExpression(), Job.Kind.IF);
        }
        return super.visitIf(statement, null);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree access, Void unused) {
        boolean isTarget = targetOf(getCurrentPath().getParentPath().getLeaf()) == access;
        if (isGrid(typeOf(access.getExpression()))) watch(access.getExpression(), Job.Kind.GRID);
        if (isTarget || !isGrid(typeOf(access.getExpression()))) {
            watch(access.getExpression(), Job.Kind.ROW);
            watch(access.getIndex(), isTarget ? Job.Kind.TARGET : Job.Kind.READ);
        }
        return super.visitArrayAccess(access, null);
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        String type = typeOf(loop.getExpression());
        if (isGrid(type)) {
            watch(loop.getExpression(), Job.Kind.GRID);
        } else if (type.endsWith("[]")) {
            // The Tracer relies on these two sites having consecutive numbers.
            watch(loop.getExpression(), Job.Kind.EACH);
            before.put(loop.getStatement(), probe(Job.Kind.NEXT, start(loop)));
        }
        return super.visitEnhancedForLoop(loop, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        String method = calledMethod();
        List<? extends ExpressionTree> args = call.getArguments();
        Tree last = args.isEmpty() ? null : args.get(args.size() - 1);
        if (method.equals("java.lang.System.arraycopy")) {
            redirect(call, Probe.NAME + ".copy(" + site(Job.Kind.WROTE_RANGE, start(call), "") + ",");
        } else if (method.equals("java.util.Arrays.fill") && typeOf(args.get(0)).equals("int[]")) {
            redirect(call, Probe.NAME + ".fill(" + site(Job.Kind.WROTE_RANGE, start(call), "") + ",");
        } else if (method.equals("java.lang.String.charAt") && call.getMethodSelect() instanceof MemberSelectTree) {
            watch(((MemberSelectTree) call.getMethodSelect()).getExpression(), Job.Kind.ROW);
            watch(last, Job.Kind.READ);
        } else if (last != null && method.matches("java\\.util\\..*\\.(add|push|offer)(First|Last)?")) {
            if (mayBeCell(typeOf(last))) watch(last, Job.Kind.ADD);
        } else if (last != null && !method.startsWith("java.") && typeOf(last).equals("int")) {
            // The last argument is worked out just before the call, so this gives the line of the call.
            watch(last, Job.Kind.LINE);
        }
        return super.visitMethodInvocation(call, null);
    }
}
