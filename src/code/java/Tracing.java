import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import javax.lang.model.element.VariableElement;

/** Adds the probes that tell the Tracer of calls, returns, decisions, variables, and reads and writes of cells. */
final class Tracing extends Guarding {
    private static final String LIST_METHOD = "java\\.util\\.(\\w*List|Vector)\\.";

    private static final String SIMPLE = "int|long|double|boolean|char";
    private static final int MOST_QUOTED = 70;

    /** The sites through which the value of an expression is to be passed, outermost first. */
    private final Map<Tree, List<Integer>> watched = new IdentityHashMap<>();
    /** The probes that go before a statement. */
    private final Map<Tree, String> before = new IdentityHashMap<>();

    Tracing(JavacTask task, CompilationUnitTree unit, Source source, Job job, Confinement confinement) {
        super(task, unit, source, job, confinement);
    }

    private String probe(Job.Kind kind, int position) {
        return Probe.NAME + ".at(" + site(kind, position, "") + ");";
    }

    private void watch(Tree value, Job.Kind kind) {
        watch(value, kind, "");
    }

    private void watch(Tree value, Job.Kind kind, String name) {
        if (end(value) < 0) return;
        watched.computeIfAbsent(value, key -> new ArrayList<>()).add(site(kind, start(value), name));
    }

    private String textOf(Tree tree) {
        String text = end(tree) < 0 ? "" : source.text.substring(start(tree), end(tree)).replaceAll("\\s+", " ");
        return text.length() > MOST_QUOTED ? text.substring(0, MOST_QUOTED) + "..." : text;
    }

    /** A parameter or a local variable that holds a number, a boolean, a character or a cell. */
    private static boolean isShown(Element variable) {
        if (!(variable instanceof VariableElement) || variable.getKind().isField()) return false;
        String type = variable.asType().toString();
        return ((VariableElement) variable).getConstantValue() == null && (type.matches(SIMPLE) || mayBeCell(type));
    }

    private static boolean isGrid(String type) {
        return type.endsWith("[][]") || type.equals("java.lang.String[]");
    }

    private static boolean mayBeCell(String type) {
        return type.equals("int[]") || type.equals("java.awt.Point") || type.matches("(?!java\\.)([\\w.]*\\.)?[A-Z]\\w*");
    }

    @Override
    String open(Tree tree, Tree parent) {
        if (parent instanceof MethodTree && tree instanceof BlockTree) return openMethod((MethodTree) parent);
        if (tree instanceof StatementTree) return openStatement(tree, parent);
        Tree target = Usage.targetOf(tree);
        if (target instanceof IdentifierTree && isShown(elementOf(target))) {
            Tree.Kind kind = tree.getKind();
            watch(tree, kind == Tree.Kind.POSTFIX_INCREMENT ? Job.Kind.RAISE
                    : kind == Tree.Kind.POSTFIX_DECREMENT ? Job.Kind.LOWER : Job.Kind.SET, target.toString());
        } else if (target instanceof ArrayAccessTree) {
            watch(tree, typeOf(tree).endsWith("[]") ? Job.Kind.WROTE_ROW : Job.Kind.WROTE);
        } else if (tree instanceof NewArrayTree && !((NewArrayTree) tree).getDimensions().isEmpty()) {
            if (typeOf(tree).endsWith("[][]")) watch(tree, Job.Kind.ALLOCATE);
        } else if (tree instanceof MethodInvocationTree && mayBeCell(typeOf(tree))) {
            String method = ((MethodInvocationTree) tree).getMethodSelect().toString();
            if (method.matches("(?s).*\\.(pop|poll|remove|peek)(First|Last)?")) watch(tree, Job.Kind.TAKE);
        } else if (tree instanceof MethodInvocationTree && nameOf(elementOf(tree)).matches(LIST_METHOD + "set")) {
            watch(tree, Job.Kind.WROTE);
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
    private static boolean isTrivial(MethodTree method) {
        if (method.getName().toString().matches("equals|hashCode|toString|compareTo")) return true;
        List<? extends StatementTree> statements = method.getBody().getStatements();
        for (StatementTree statement : statements) {
            if (!statement.toString().trim().matches("(super\\(\\)|return [\\w.]+|[\\w.]+ = \\w+);")) return false;
        }
        boolean isConstructor = method.getReturnType() == null;
        return isConstructor || statements.size() == 1 && method.getName().toString().matches("(get|set|is).*");
    }

    private String openMethod(MethodTree method) {
        if (isTrivial(method) || method.getName().contentEquals("finalize")) return "";
        BlockTree body = method.getBody();
        Element element = trees.getElement(getCurrentPath());
        String name = (method.getReturnType() == null ? element.getEnclosingElement() : element).getSimpleName().toString();
        List<CharSequence> parameters = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) parameters.add(parameter.getName());
        int heading = Math.max(start(method), source.text.lastIndexOf(name, start(body)));
        String entry = Probe.NAME + ".call(" + site(Job.Kind.CALL, heading, name + " " + String.join(" ", parameters)) + ",new Object[]{"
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
            if (method.getReturnType().toString().matches("int|long|boolean") && !isTrivial(method)) {
                watch(statement.getExpression(), Job.Kind.RESULT);
            }
        }
        return super.visitReturn(statement, null);
    }

    @Override
    public Void visitIf(IfTree statement, Void unused) {
        // A condition that declares or assigns a variable means something else inside a call.
        if (!statement.getCondition().toString().matches("(?s).*( instanceof | = ).*")) {
            Tree condition = ((ParenthesizedTree) statement.getCondition()).getExpression();
            watch(condition, Job.Kind.IF, textOf(condition));
            watchParts(condition, condition.getKind());
        }
        return super.visitIf(statement, null);
    }

    /** Watches each part of a chain of || or of &&, and what that part compares. */
    private void watchParts(Tree part, Tree.Kind chain) {
        boolean isAny = chain == Tree.Kind.CONDITIONAL_OR;
        if (isAny || chain == Tree.Kind.CONDITIONAL_AND) {
            if (part.getKind() == chain) {
                watchParts(((BinaryTree) part).getLeftOperand(), chain);
                watchParts(((BinaryTree) part).getRightOperand(), chain);
                return;
            }
            watch(part, isAny ? Job.Kind.ANY : Job.Kind.ALL, textOf(part));
        }
        if (!part.getKind().name().matches(".*(THAN|EQUAL).*")) return;
        for (Tree operand : List.of(((BinaryTree) part).getLeftOperand(), ((BinaryTree) part).getRightOperand())) {
            if (!(operand instanceof LiteralTree) && typeOf(operand).matches(SIMPLE)) watch(operand, Job.Kind.OPERAND, textOf(operand));
        }
    }

    @Override
    public Void visitVariable(VariableTree variable, Void unused) {
        Tree value = variable.getInitializer();
        boolean isBare = value instanceof NewArrayTree && ((NewArrayTree) value).getType() == null;
        Element element = trees.getElement(getCurrentPath());
        // A value of another type, such as a lambda, may need the variable's type to mean anything.
        if (value != null && !isBare && isShown(element) && !(value instanceof LambdaExpressionTree)
                && !(value instanceof MemberReferenceTree) && typeOf(value).equals(element.asType().toString())) {
            watch(value, Job.Kind.SET, variable.getName().toString());
        }
        return super.visitVariable(variable, null);
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree access, Void unused) {
        boolean isTarget = Usage.targetOf(getCurrentPath().getParentPath().getLeaf()) == access;
        if (isGrid(typeOf(access.getExpression()))) watch(access.getExpression(), Job.Kind.GRID, textOf(access.getExpression()));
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
        if (isShown(elementOf(loop.getVariable()))) {
            Name name = loop.getVariable().getName();
            before.merge(loop.getStatement(), Probe.NAME + ".of(" + site(Job.Kind.SET, start(loop), name.toString()) + "," + name + ");", String::concat);
        }
        return super.visitEnhancedForLoop(loop, null);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        if (end(call) < 0) return super.visitMethodInvocation(call, null);
        String method = nameOf(trees.getElement(getCurrentPath()));
        List<? extends ExpressionTree> args = call.getArguments();
        Tree last = args.isEmpty() ? null : args.get(args.size() - 1);
        if (method.equals("java.lang.System.arraycopy")) {
            redirect(call, Probe.NAME + ".copy(" + site(Job.Kind.WROTE_RANGE, start(call), "") + ",");
        } else if (method.equals("java.util.Arrays.fill") && typeOf(args.get(0)).equals("int[]")) {
            redirect(call, Probe.NAME + ".fill(" + site(Job.Kind.WROTE_RANGE, start(call), "") + ",");
        } else if (method.matches("java\\.lang\\.String\\.charAt|" + LIST_METHOD + "[gs]et")) {
            Tree select = call.getMethodSelect();
            Tree row = select instanceof MemberSelectTree ? ((MemberSelectTree) select).getExpression() : null;
            if (row != null && !row.toString().equals("super")) {
                watch(row, Job.Kind.ROW);
                watch(args.get(0), method.endsWith(".set") ? Job.Kind.TARGET : Job.Kind.READ);
            }
        } else if (args.size() == 1 && method.matches("java\\.util\\.\\w*Set\\.(add|remove)")) {
            String set = textOf(call.getMethodSelect()).replaceFirst("\\.\\w+$", "");
            if (last.getKind() != Tree.Kind.NULL_LITERAL) watch(last, method.endsWith("add") ? Job.Kind.MARK : Job.Kind.UNMARK, set);
        } else if (last != null && method.matches("java\\.util\\..*\\.(add|push|offer)(First|Last)?")) {
            if (mayBeCell(typeOf(last))) watch(last, Job.Kind.ADD);
        } else if (last != null && !method.startsWith("java.") && typeOf(last).equals("int")) {
            // The last argument is worked out just before the call, so this gives the line of the call.
            watch(last, Job.Kind.LINE);
        }
        return super.visitMethodInvocation(call, null);
    }
}
