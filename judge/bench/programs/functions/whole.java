import java.io.*;

class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] nums = new int[Integer.parseInt(in.readLine())];
        for (int i = 0; i < nums.length; i++) {
            nums[i] = 2 * Integer.parseInt(in.readLine());
        }
        StringBuilder out = new StringBuilder();
        for (int number : nums) {
            out.append(number).append('\n');
        }
        System.out.print(out);
    }
}
