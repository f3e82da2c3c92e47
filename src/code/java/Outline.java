import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file declares and mentions. It needs only the parser, so it also works on a file that does not compile. */
final class Outline extends TreeScanner<Void, Void> {
    private static final Pattern GRID = Pattern.compile("(?s).*(\\[\\]\\[\\]|List<.*(List<|\\[\\]|String>)|String\\[\\]).*");

    final Source source;
    final String packageName;
    final List<String> topTypes = new ArrayList<>();
    final Set<String> mentioned = new HashSet<>();
    /** The names of its classes and methods, in lower case. */
    final Set<String> declared = new HashSet<>();
    final StringBuilder strings = new StringBuilder();
    String publicType;
    boolean hasGrid;
    boolean hasSyntaxError;

    Outline(Source source, CompilationUnitTree unit) {
        this.source = source;
        packageName = unit.getPackageName() == null ? null : unit.getPackageName().toString();
        for (Tree tree : unit.getTypeDecls()) {
            if (!(tree instanceof ClassTree)) continue;
            ClassTree type = (ClassTree) tree;
            topTypes.add(type.getSimpleName().toString());
            if (type.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.PUBLIC)) publicType = type.getSimpleName().toString();
        }
        scan(unit, null);
    }

    boolean declares(String name) {
        return name != null && declared.contains(name.toLowerCase(Locale.ROOT));
    }

    boolean mentionsAny(List<String> names) {
        return names.stream().anyMatch(mentioned::contains);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof ClassTree) declared.add(((ClassTree) tree).getSimpleName().toString().toLowerCase(Locale.ROOT));
        if (tree instanceof MethodTree) declared.add(((MethodTree) tree).getName().toString().toLowerCase(Locale.ROOT));
        if (tree instanceof IdentifierTree) mentioned.add(((IdentifierTree) tree).getName().toString());
        if (tree instanceof MemberSelectTree) mentioned.add(((MemberSelectTree) tree).getIdentifier().toString());
        if (tree != null && tree.getKind() == Tree.Kind.STRING_LITERAL) strings.append(((LiteralTree) tree).getValue()).append('\n');
        if (tree instanceof VariableTree && !((VariableTree) tree).getName().toString().startsWith("arg")) {
            hasGrid |= GRID.matcher(String.valueOf(((VariableTree) tree).getType())).matches();
        }
        return super.scan(tree, null);
    }
}
