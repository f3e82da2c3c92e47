import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** A value of the plan, and the writing of results. The JDK has no JSON of its own. */
final class Json {
    /** A Map, a List, a String, an Integer, a Boolean, or null for what is absent. */
    final Object value;

    private Json(Object value) {
        this.value = value;
    }

    Json get(String name) {
        return new Json(value == null ? null : ((Map<?, ?>) value).get(name));
    }

    boolean has(String name) {
        return get(name).value != null;
    }

    String text(String name) {
        return (String) get(name).value;
    }

    List<Json> items() {
        List<Json> items = new ArrayList<>();
        if (value != null) for (Object item : (List<?>) value) items.add(new Json(item));
        return items;
    }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Json item : items()) texts.add((String) item.value);
        return texts;
    }

    /** Reads only what Gridwalk writes: no spaces between values, and whole numbers. */
    static Json parse(String text) {
        return new Json(read(text, new int[1]));
    }

    private static Object read(String text, int[] at) {
        char first = text.charAt(at[0]++);
        if (first == '"') return readString(text, at);
        if (first == '[' || first == '{') {
            List<Object> items = new ArrayList<>();
            while ("]}".indexOf(text.charAt(at[0])) < 0) {
                items.add(read(text, at));
                if (",:".indexOf(text.charAt(at[0])) >= 0) at[0]++;
            }
            at[0]++;
            return first == '[' ? items : object(items.toArray());
        }
        int start = at[0] - 1;
        while (",]}".indexOf(text.charAt(at[0])) < 0) at[0]++;
        if (first == 'n') return null;
        return first == 't' || first == 'f' ? (Object) (first == 't') : Integer.valueOf(text.substring(start, at[0]));
    }

    private static String readString(String text, int[] at) {
        StringBuilder out = new StringBuilder();
        for (char c; (c = text.charAt(at[0]++)) != '"'; out.append(c)) {
            if (c != '\\') continue;
            c = text.charAt(at[0]++);
            if (c == 'u') c = (char) Integer.parseInt(text.substring(at[0], at[0] += 4), 16);
            else if ("bfnrt".indexOf(c) >= 0) c = "\b\f\n\r\t".charAt("bfnrt".indexOf(c));
        }
        return out.toString();
    }

    /** Takes names and values in turn, and leaves out those whose value is null. */
    static Map<String, Object> object(Object... pairs) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i + 1] != null) object.put((String) pairs[i], pairs[i + 1]);
        }
        return object;
    }

    /** All in ASCII, so that no encoding can spoil it. */
    static String of(Object value) {
        StringBuilder out = new StringBuilder();
        write(out, value);
        return out.toString();
    }

    /** Raw deflate, then Base64. A recording repeats itself so much that this saves nine tenths. */
    static String pack(Object value) {
        Deflater deflater = new Deflater(4, true);
        deflater.setInput(of(value).getBytes(StandardCharsets.US_ASCII));
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        while (!deflater.finished()) packed.write(buffer, 0, deflater.deflate(buffer));
        deflater.end();
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    static Json unpack(String packed) throws IOException {
        InputStream bytes = new ByteArrayInputStream(Base64.getDecoder().decode(packed));
        return parse(new String(new InflaterInputStream(bytes, new Inflater(true)).readAllBytes(), StandardCharsets.UTF_8));
    }

    private static void write(StringBuilder out, Object value) {
        if (value instanceof Integer) {
            out.append(((Integer) value).intValue());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof String) {
            quote(out, (String) value);
        } else if (value instanceof Object[]) {
            Object[] items = (Object[]) value;
            out.append('[');
            for (int i = 0; i < items.length; i++) write(i == 0 ? out : out.append(','), items[i]);
            out.append(']');
        } else if (value instanceof Json) {
            write(out, ((Json) value).value);
        } else if (value instanceof Map) {
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(out.append(separator), entry.getKey());
                write(out.append(':'), entry.getValue());
                separator = ",";
            }
            out.append('}');
        } else {
            write(out, ((Collection<?>) value).toArray());
        }
    }

    private static void quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') out.append('\\').append(c);
            else if (c == '\n') out.append("\\n");
            else if (c >= ' ' && c <= '~') out.append(c);
            else out.append('\\').append('u').append(Integer.toHexString(0x10000 | c), 1, 5);
        }
        out.append('"');
    }
}
