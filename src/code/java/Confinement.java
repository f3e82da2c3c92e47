import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** Which members of the JDK a submission may use: those that compute or print. All that is not listed is refused. */
final class Confinement {
    /** A member is written as its class, a space, its name (`new` for a constructor) and its parameters. */
    private static final Pattern ALLOWED = Pattern.compile(String.join("|",
            "Array .*",
            "java\\.lang\\.(Object|String|StringBu(ilder|ffer)|AbstractStringBuilder|CharSequence|Character|Appendable"
                    + "|Number|Byte|Short|Integer|Long|Float|Double|Boolean|(Strict)?Math|Enum|Record|Comparable|Iterable"
                    + "|Runnable|AutoCloseable|Throwable|\\w*(Exception|Error)|StackTraceElement|IO) .*",
            "java\\.lang\\.System (in|out|err|arraycopy|currentTimeMillis|nanoTime|lineSeparator|identityHashCode|gc)\\b.*",
            "java\\.lang\\.Class (getName|getSimpleName|toString|isInstance|isArray|desiredAssertionStatus)\\(.*",
            "java\\.(math|text|util\\.(function|stream|regex|random|concurrent\\.atomic))\\.[\\w.]+ .*",
            "java\\.time\\.(format\\.)?[A-Z]\\w+ .*",
            "java\\.util\\.(\\w*(Collection|List|Set|Map|Queue|Deque|Iterator|Exception|Statistics)s?|Map\\.Entry|AbstractMap\\.\\w+"
                    + "|Arrays|Objects|Optional\\w*|Comparator|Stack|Vector|Hashtable|Enumeration|\\w*Random|Spliterators?"
                    + "|PrimitiveIterator[.\\w]*|StringJoiner|StringTokenizer|Scanner|Formatter|Locale|Date) .*",
            "java\\.util\\.concurrent\\.(ThreadLocalRandom|TimeUnit|Concurrent\\w+|\\w*Blocking(Queue|Deque)|CopyOnWrite\\w+) .*",
            "java\\.io\\.(Print(Stream|Writer)|(Buffered|String)?(Reader|Writer)|InputStreamReader|OutputStreamWriter"
                    + "|(Buffered|ByteArray|Filter)?(In|Out)putStream|StreamTokenizer|Closeable|Flushable|\\w*Exception) .*",
            "java\\.nio\\.charset\\.(StandardCharsets .*|Charset (forName|defaultCharset)\\(.*)",
            "java\\.security\\.SecureRandom (new\\(\\)|next\\w+\\(.*)",
            "java\\.awt\\.(Point|Dimension|geom\\.Point2D) .*"));

    /** Members of those classes that open a file, start a thread, or reach the whole JVM. */
    private static final Pattern EXCEPT = Pattern.compile(String.join("|",
            ".*\\(.*java\\.(io\\.File|nio\\.file\\.Path)\\b.*",
            "java\\.(io\\.Print(Stream|Writer)|util\\.Formatter) new\\(java\\.lang\\.String.*",
            "java\\.util\\.Locale setDefault.*",
            "java\\.lang\\.(Integer getInteger|Long getLong|Boolean getBoolean).*",
            "java\\.util\\.concurrent\\.TimeUnit timed.*"));

    private final Trees trees;
    private final Set<CompilationUnitTree> own;

    Confinement(JavacTask task, List<CompilationUnitTree> units) {
        trees = Trees.instance(task);
        own = new HashSet<>(units);
    }

    /** The name of what a use of this member would reach, or null if the use is allowed. */
    String refusal(Element member) {
        if (member == null || !(member.getEnclosingElement() instanceof TypeElement)) return null;
        ElementKind kind = member.getKind();
        TypeElement owner = (TypeElement) member.getEnclosingElement();
        boolean isConstructor = kind == ElementKind.CONSTRUCTOR;
        if (isOwn(owner)) {
            if (member.getModifiers().contains(javax.lang.model.element.Modifier.NATIVE)) return "the native method " + member.getSimpleName();
            return isConstructor ? refusalToExtend(owner) : null;
        }
        String name = member.getSimpleName().toString();
        if (kind == ElementKind.FIELD) {
            if (((VariableElement) member).getConstantValue() != null || name.matches("class|this|super")) return null;
        } else if (!isConstructor && kind != ElementKind.METHOD) {
            return null;
        }
        String parameters = member.toString().replaceFirst("^[^(]*", "");
        String text = owner.getQualifiedName() + " " + (isConstructor ? "new" : name) + parameters;
        if (ALLOWED.matcher(text).matches() && !EXCEPT.matcher(text).matches()) return null;
        if (isConstructor && ALLOWED.matcher(text).matches()) return "a " + owner.getSimpleName() + " on a file";
        return isConstructor ? "new " + owner.getSimpleName() : owner.getSimpleName() + "." + name;
    }

    /** A class gains all that its JDK ancestor can do, so every constructor of that ancestor must be allowed. */
    String refusalToExtend(TypeElement type) {
        TypeElement ancestor = type;
        while (isOwn(ancestor)) {
            if (!(ancestor.getSuperclass() instanceof DeclaredType)) return null;
            ancestor = (TypeElement) ((DeclaredType) ancestor.getSuperclass()).asElement();
        }
        for (Element constructor : ElementFilter.constructorsIn(ancestor.getEnclosedElements())) {
            if (refusal(constructor) != null) return "a class that extends " + ancestor.getSimpleName();
        }
        return null;
    }

    private boolean isOwn(Element type) {
        Element top = type;
        while (top.getEnclosingElement() != null && top.getEnclosingElement().getKind() != ElementKind.PACKAGE) {
            top = top.getEnclosingElement();
        }
        TreePath path = trees.getPath(top);
        return path != null && own.contains(path.getCompilationUnit());
    }
}
