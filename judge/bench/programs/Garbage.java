import java.util.*;

/** Prints the sum of two numbers, after making many objects of which some live long. */
public class Garbage {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<Integer, String> recent = new HashMap<>();
        for (int i = 0; i < 3000000; i++) {
            recent.put(i % 300000, "x" + i);
        }
        System.out.println(in.nextInt() + in.nextInt() + recent.size() - 300000);
    }
}
