package trial$;

import java.io.*;
import java.lang.reflect.*;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import javax.tools.ToolProvider;

/**
 * Runs a batch of trials, as batch.ts describes, or without one compiles the sources in its folder.
 * Loading a large class costs more than many trials, so the main class stays, and its static fields
 * are set up again for each.
 */
public final class Driver extends ClassLoader {
  public static final boolean[] on$ = new boolean[MOST_SWITCHES];
  private static final Map<String, byte[]> classFiles = new HashMap<>();
  private static int turns, mostTurns;
  private static volatile String ending;
  private static final Error ENDED = new Error();
  private static final String INITIALISER = "$clinit$";
  /** Ample for small inputs, and endless recursion ends soon. */
  private static final int STACK_BYTES = 2 << 20;

  private final String mainClass;
  private final List<Field> statics = new ArrayList<>();
  private Method initialiser, main;
  /** False once another class has static fields, which only a new loader sets back. */
  private boolean isReusable = true;

  private Driver(String mainClass) {
    super(Driver.class.getClassLoader());
    this.mainClass = mainClass;
  }

  public static boolean turn() {
    if (++turns >= mostTurns) end("limit");
    return true;
  }

  public static void exit(int status) {
    end(status == 0 ? "exit" : "crash");
  }

  private static void end(String how) {
    if (ending == null) ending = how;
    throw ENDED;
  }

  /** Where this class lies. The copies' classes go there too, so that later batches find them. */
  private static Path folder() throws URISyntaxException {
    return Paths.get(Driver.class.getResource("Driver.class").toURI()).getParent().getParent();
  }

  private static void compile() throws Exception {
    String options = "-encoding UTF-8 -g:none -nowarn -proc:none -Xmaxerrs 10000 -XDshould-stop.ifError=FLOW -XDstringConcat=inline";
    List<String> words = new ArrayList<>(Arrays.asList(options.split(" ")));
    Collections.addAll(words, "-cp", folder().toString(), "-d", folder().toString());
    for (String name : new File(".").list()) if (name.endsWith(".java")) words.add(name);
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    int status = ToolProvider.getSystemJavaCompiler().run(null, said, said, words.toArray(new String[0]));
    System.out.print(status == 0 ? "compiled" : said.toString());
  }

  public static void run(final boolean readsFile) throws Exception {
    if (!new File(BATCH_FILE).exists()) {
      compile();
      return;
    }
    final String[] fields = new String(Files.readAllBytes(Paths.get(BATCH_FILE)), "UTF-8").split("\0", -1);
    FutureTask<Object> batch = new FutureTask<>(new Callable<Object>() {
      @Override
      public Object call() throws Exception {
        runBatch(fields, readsFile);
        return null;
      }
    });
    ThreadGroup group = new ThreadGroup("trial") {
      @Override
      public void uncaughtException(Thread thread, Throwable thrown) {
        if (ending == null) ending = "crash";
      }
    };
    new Thread(group, batch, "main", STACK_BYTES).start();
    batch.get();
  }

  private static void runBatch(String[] fields, boolean readsFile) throws Exception {
    PrintStream real = System.out;
    System.setErr(new PrintStream(new ByteArrayOutputStream()));
    long deadline = System.currentTimeMillis() + SLICE_MS;
    Map<String, Driver> loaders = new HashMap<>();
    int end = 1 + 3 * Integer.parseInt(fields[0]);
    for (int at = end; at + 2 < fields.length; at += 2) {
      String[] words = fields[at + 1].split(" ");
      Arrays.fill(on$, false);
      for (int i = 1; i < words.length; i++) on$[Integer.parseInt(words[i])] = true;
      for (String word : fields[at].split(" ")) {
        int step = Integer.parseInt(word), setting = 3 * Math.abs(step) - 2;
        byte[] input = fields[setting + 1].getBytes("UTF-8");
        if (readsFile) Files.write(Paths.get("input.txt"), input);
        Driver loader = loaders.get(words[0]);
        if (loader == null || !loader.isReusable) loaders.put(words[0], loader = new Driver(words[0]));
        long start = System.currentTimeMillis();
        String printed = loader.runOnce(fields[setting].split(" "), input);
        long now = System.currentTimeMillis();
        real.print(printed + "\036" + ending + " " + turns + " " + (now - start) + " " + (at - end) / 2 + "\036");
        real.flush();
        if (now > deadline) return;
        if (step < 0 && !(ending + printed + "\036").startsWith(fields[setting + 2])) break;
      }
    }
  }

  /** What it printed, if it ended well. */
  private String runOnce(String[] limits, byte[] input) throws Exception {
    final int room = Integer.parseInt(limits[2]);
    mostTurns = Integer.parseInt(limits[0]);
    turns = 0;
    ending = null;
    ByteArrayOutputStream output = new ByteArrayOutputStream() {
      @Override
      public synchronized void write(byte[] bytes, int from, int length) {
        if (count + length > room) end("limit");
        if (ending == null) super.write(bytes, from, length);
      }
    };
    System.setIn(new ByteArrayInputStream(input));
    System.setOut(new PrintStream(output, false, "UTF-8"));
    try {
      if (main == null) load();
      for (Field field : statics) field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
      if (initialiser != null) initialiser.invoke(null);
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException | LinkageError thrown) {
      if (ending == null) ending = "crash";
    }
    for (Thread[] living = new Thread[2]; Thread.enumerate(living) > 1; )
      living[living[0] == Thread.currentThread() ? 1 : 0].join();
    if (ending == null) ending = "exit";
    return ending.equals("exit") ? output.toString("UTF-8") : "";
  }

  private void load() throws ReflectiveOperationException {
    Class<?> loaded = loadClass(mainClass);
    for (Field field : loaded.getDeclaredFields()) {
      field.setAccessible(true);
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == Modifier.STATIC) statics.add(field);
    }
    for (Method method : loaded.getDeclaredMethods())
      if (method.getName().equals(INITIALISER)) (initialiser = method).setAccessible(true);
    (main = loaded.getMethod("main", String[].class)).setAccessible(true);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("trial$") || name.startsWith("trial$.")) return super.loadClass(name, resolve);
    Class<?> known = findLoadedClass(name);
    if (known != null) return known;
    try {
      if (!classFiles.containsKey(name)) classFiles.put(name, Files.readAllBytes(folder().resolve(name.replace('.', '/') + ".class")));
      byte[] bytes = adapt(classFiles.get(name).clone(), name.equals(mainClass));
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException | URISyntaxException error) {
      throw new ClassNotFoundException(name);
    }
  }

  /** In the main class, makes the static initialiser a plain method, and what it sets not final (JVMS 4). */
  private byte[] adapt(byte[] bytes, boolean isMain) {
    final int utf8 = 1, longTag = 5, doubleTag = 6, isEnumOrSynthetic = 0x5000;
    final int[] sizes = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    ByteBuffer file = ByteBuffer.wrap(bytes);
    String[] texts = new String[file.getChar(8)];
    int at = 10;
    for (int i = 1; i < texts.length; i++) {
      int tag = bytes[at], size = tag == utf8 ? 2 + file.getChar(at + 1) : sizes[tag];
      if (tag == utf8) texts[i] = new String(bytes, at + 3, size - 2, StandardCharsets.UTF_8);
      if (isMain && "<clinit>".equals(texts[i])) System.arraycopy(INITIALISER.getBytes(), 0, bytes, at + 3, 8);
      if (tag == longTag || tag == doubleTag) i++;
      at += 1 + size;
    }
    if ((file.getChar(at) & isEnumOrSynthetic) != 0) return bytes;
    at += 10 + 2 * file.getChar(at + 6);
    for (int fields = file.getChar(at - 2); fields > 0; fields--) {
      int field = at;
      boolean isConstant = false;
      at += 8;
      for (int attributes = file.getChar(at - 2); attributes > 0; attributes--, at += 6 + file.getInt(at + 2))
        isConstant |= texts[file.getChar(at)].equals("ConstantValue");
      if (isConstant || (file.getChar(field) & Modifier.STATIC) == 0) continue;
      if (isMain) file.putChar(field, (char) (file.getChar(field) & ~Modifier.FINAL));
      else isReusable = false;
    }
    return bytes;
  }
}
