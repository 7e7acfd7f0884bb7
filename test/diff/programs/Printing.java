import java.util.*;

/** Reads boards, as lists of fireballs, and prints them in every style under `#### style`. */
public class Printing {
  record Ball(int r, int c, int m, int s, int d) {}

  static class Fire {
    final Ball b;

    Fire(Ball b) {
      this.b = b;
    }

    public String toString() {
      return "Fire [m=" + b.m + ", s=" + b.s + ", d=" + b.d + "]";
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    Map<String, StringBuilder> out = new LinkedHashMap<>();
    for (int step = 1; in.hasNextInt(); step++) {
      List<Ball> balls = new ArrayList<>();
      for (int left = in.nextInt(); left > 0; left--)
        balls.add(new Ball(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt()));
      int[][] masses = new int[n + 1][n + 1];
      List<?>[][] lists = new List<?>[n + 1][n + 1];
      for (Ball b : balls) masses[b.r][b.c] += b.m;
      for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
          List<Fire> here = new ArrayList<>();
          for (Ball b : balls) if (b.r == r && b.c == c) here.add(new Fire(b));
          lists[r][c] = here;
        }
      Map<String, Object> styles = new LinkedHashMap<>();
      styles.put("records", balls);
      styles.put("arrays", Arrays.deepToString(balls.stream().map(b -> new int[] {b.r, b.c, b.m, b.s, b.d}).toArray()));
      styles.put("a record a line", "k=" + step + balls.stream().map(b -> "\n" + b).reduce("", String::concat));
      styles.put("no brackets", balls.stream().map(b -> b.r + " " + b.c + " " + b.m + " " + b.s + " " + b.d).toList());
      styles.put("names alone", balls.stream().map(b -> "r=" + b.r + ", c=" + b.c + ", m=" + b.m + ", s=" + b.s + ", d=" + b.d).toList());
      styles.put("deep lists", Arrays.deepToString(lists));
      styles.put("rows of lists", Arrays.stream(lists).map(row -> Arrays.toString(row) + "\n").reduce("", String::concat));
      styles.put("deep masses", Arrays.deepToString(masses));
      styles.forEach((name, text) -> out.computeIfAbsent(name, key -> new StringBuilder()).append(text).append("\n"));
    }
    out.forEach((name, text) -> System.out.print("#### " + name + "\n" + text));
  }
}
