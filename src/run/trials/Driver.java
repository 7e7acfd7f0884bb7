package trial$;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

/**
 * Runs a batch of trials, as batch.ts describes. Loading a large class costs more than many trials,
 * so the main class stays, and its static fields are set up again for each.
 */
public final class Driver extends ClassLoader {
  public static int chosen;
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

  /** `mainClasses` has that of each variant that is a package of its own, and else the first. */
  public static void run(final boolean readsFile, final String... mainClasses) throws Exception {
    final String[] fields = new String(Files.readAllBytes(Paths.get(BATCH_FILE)), "UTF-8").split("\0", -1);
    FutureTask<Object> batch = new FutureTask<>(new Callable<Object>() {
      @Override
      public Object call() throws Exception {
        runBatch(fields, readsFile, mainClasses);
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

  private static void runBatch(String[] fields, boolean readsFile, String[] mainClasses) throws Exception {
    PrintStream real = System.out;
    System.setErr(new PrintStream(new ByteArrayOutputStream()));
    long deadline = System.currentTimeMillis() + SLICE_MS;
    Driver loader = null;
    int end = 1 + 3 * Integer.parseInt(fields[0]);
    for (int at = end; at + 2 < fields.length; at += 2) {
      String[] steps = fields[at].split(" ");
      chosen = Integer.parseInt(steps[0]);
      String mainClass = mainClasses[chosen < mainClasses.length ? chosen : 0];
      for (int next = 1; next < steps.length; next++) {
        int step = Integer.parseInt(steps[next]), setting = 3 * Math.abs(step) - 2;
        byte[] input = fields[setting + 1].getBytes("UTF-8");
        if (readsFile) Files.write(Paths.get("input.txt"), input);
        if (loader == null || !loader.isReusable || !loader.mainClass.equals(mainClass)) loader = new Driver(mainClass);
        long start = System.currentTimeMillis();
        String printed = loader.runOnce(fields[setting].split(" "), input);
        long now = System.currentTimeMillis();
        real.print(printed + "\036" + ending + " " + turns + " " + (now - start) + " " + (at - end) / 2 + "\036");
        real.flush();
        if (now > deadline) return;
        if (step < 0 && !fields[setting + 2].equals(ending + printed)) break;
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
    try (InputStream file = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) throw new ClassNotFoundException(name);
      ByteArrayOutputStream read = new ByteArrayOutputStream();
      byte[] part = new byte[65536];
      for (int count; (count = file.read(part)) > 0; ) read.write(part, 0, count);
      byte[] bytes = adapt(read.toByteArray(), name.equals(mainClass));
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException error) {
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
