import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Notes what each method and field of a file uses. From that, the driver tells functions from their helpers. */
final class Usage extends Rewriting {
    /** Starts a whole number that a cell is compared with, to tell it from text. */
    static final String NUMBER = "\n";
    private static final int MOST_SYMBOL_LENGTH = 8;

    private Job.Member member = new Job.Member();

    Usage(JavacTask task, CompilationUnitTree unit, Source source, Job job) {
        super(task, unit, source, job);
    }

    /** `Solution.grid`, or `Solution.fill(int[][],int)`. Null for what is neither a field nor a method. */
    static String keyOf(JavacTask task, Element element) {
        if (element == null || element.getKind() != ElementKind.FIELD && !(element instanceof ExecutableElement)) return null;
        if (!(element.getEnclosingElement() instanceof TypeElement)) return null;
        String key = task.getElements().getBinaryName((TypeElement) element.getEnclosingElement()) + "." + element.getSimpleName();
        if (!(element instanceof ExecutableElement)) return key;
        List<String> types = new ArrayList<>();
        for (VariableElement parameter : ((ExecutableElement) element).getParameters()) {
            types.add(task.getTypes().erasure(parameter.asType()).toString().replace("...", "[]").replaceFirst(".*\\.", ""));
        }
        return key + "(" + String.join(",", types) + ")";
    }

    /** What an assignment or an increment changes, or null for any other tree. */
    static Tree targetOf(Tree tree) {
        if (tree instanceof AssignmentTree) return ((AssignmentTree) tree).getVariable();
        if (tree instanceof CompoundAssignmentTree) return ((CompoundAssignmentTree) tree).getVariable();
        return tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT")
                ? ((UnaryTree) tree).getExpression() : null;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null) return null;
        Job.Member outer = member;
        if (tree instanceof MethodTree || tree instanceof VariableTree) declare(tree);
        if (tree instanceof LiteralTree) note(((LiteralTree) tree).getValue());
        if (targetOf(tree) != null) member.assigns.add(keyOf(task, elementOf(targetOf(tree))));
        if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree || tree instanceof NewClassTree
                || tree instanceof MemberReferenceTree) {
            Element used = elementOf(tree);
            if (keyOf(task, used) != null) member.uses.add(keyOf(task, used));
            if (used instanceof VariableElement) note(((VariableElement) used).getConstantValue());
        }
        super.scan(tree, null);
        member = outer;
        return null;
    }

    private void declare(Tree tree) {
        Element element = elementOf(tree);
        String key = keyOf(task, element);
        if (key == null) return;
        // A method of a class inside a method counts as used by that method.
        member.uses.add(key);
        member = new Job.Member();
        job.members.put(key, member);
        member.line = lineAt(Math.max(0, start(tree)));
        if (tree instanceof MethodTree) {
            for (VariableTree parameter : ((MethodTree) tree).getParameters()) member.parameters.add(parameter.getName().toString());
        } else if (element.asType().toString().equals("int") ? Fields.sideOf(element.getSimpleName().toString()) != null
                : element.asType().toString().matches("\\w+\\[\\]\\[\\]|java.lang.String\\[\\]\\[\\]")) {
            job.replaceable.add(key);
        }
    }

    private void note(Object literal) {
        if (literal == null) return;
        Tree parent = getCurrentPath().getLeaf();
        if (literal instanceof Integer && parent.getKind().name().endsWith("EQUAL_TO") && parent.toString().matches("[\\w.]+(\\[[^=]*\\]){2} [!=]= \\w+")) {
            member.compared.add(NUMBER + literal);
        }
        if (!(literal instanceof Character || literal instanceof String)) return;
        String text = literal.toString();
        if (text.isEmpty() || text.length() > MOST_SYMBOL_LENGTH || text.contains("\n")) return;
        String call = parent instanceof MethodInvocationTree ? ((MethodInvocationTree) parent).getMethodSelect().toString() : "";
        boolean compares = parent.getKind().name().matches("(NOT_)?EQUAL_TO|.*CASE.*|MEMBER_SELECT") || call.contains("equals");
        if (compares) member.compared.add(text);
        else if (parent.getKind() != Tree.Kind.PLUS && !call.contains("print")) member.literals.add(text);
    }
}
