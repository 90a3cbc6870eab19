/* Keeps a JVM for the rounds of a stress run, and loads the program's classes afresh for each. See
 * run/servers.c. It names every library class in full, as the program may have namesakes. */
public final class JudgeServer extends java.lang.ClassLoader {
    /* The program gets these three in place of FileDescriptor's and System's. */
    public static java.io.FileDescriptor in;
    public static java.io.FileDescriptor out;

    public static void exit(int status) {
        end(status == 0);
        throw new java.lang.Error();
    }

    /* In bytes, by the tag that a constant has in a class file. */
    private static final int[] CONSTANT_SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final java.util.Map<java.lang.String, byte[]> CLASSES = new java.util.HashMap<>();
    private static volatile java.io.FileOutputStream output;
    private static volatile java.lang.Boolean endedWell;

    /* The first end counts, and nothing is printed after it. */
    private static synchronized void end(boolean well) {
        if (endedWell == null) {
            endedWell = well;
            try {
                output.close();
            } catch (java.io.IOException error) {
                endedWell = false;
            }
        }
    }

    /* Points a class file's references to those three members at this class. */
    private static byte[] redirected(byte[] file) throws java.io.IOException {
        java.nio.ByteBuffer bytes = java.nio.ByteBuffer.wrap(file);
        int count = bytes.getChar(8);
        int[] starts = new int[count];
        int end = 10;
        for (int i = 1; i < count; i++) {
            int tag = file[starts[i] = end];
            end += CONSTANT_SIZES[tag] + (tag == 1 ? bytes.getChar(end + 1) : 0);
            i += CONSTANT_SIZES[tag] == 9 ? 1 : 0; /* a long or a double counts as two */
        }
        for (int start : starts) {
            if (start > 0 && (file[start] == 9 || file[start] == 10)) {
                java.lang.String owner = name(bytes, starts, bytes.getChar(start + 1));
                java.lang.String member = name(bytes, starts, bytes.getChar(start + 3));
                /* What these do shows only when a JVM ends, so that must be an ordinary run's. */
                if (member.matches("setDaemon|daemon|addShutdownHook")) {
                    java.lang.Runtime.getRuntime().halt(1);
                }
                if (owner.equals("java/lang/System") ? member.equals("exit")
                        : owner.equals("java/io/FileDescriptor") && member.matches("in|out")) {
                    bytes.putChar(start + 1, (char) (count + 1));
                }
            }
        }
        bytes.putChar(8, (char) (count + 2));
        java.io.ByteArrayOutputStream result = new java.io.ByteArrayOutputStream();
        java.io.DataOutputStream writer = new java.io.DataOutputStream(result);
        writer.write(file, 0, end);
        writer.writeByte(1);
        writer.writeUTF("JudgeServer");
        writer.writeByte(7);
        writer.writeShort(count);
        writer.write(file, end, file.length - end);
        return result.toByteArray();
    }

    /* The text that a constant for a class or a member starts with. */
    private static java.lang.String name(java.nio.ByteBuffer bytes, int[] starts, int constant) throws java.io.IOException {
        int text = starts[bytes.getChar(starts[constant] + 1)];
        return new java.lang.String(bytes.array(), text + 3, bytes.getChar(text + 1), "UTF-8");
    }

    /* Null unless it is one of the program's. */
    private static synchronized byte[] classFile(java.lang.String name) throws java.io.IOException {
        if (!CLASSES.containsKey(name)) {
            java.io.File file = new java.io.File(java.lang.System.getProperty("java.class.path"), name.replace('.', '/') + ".class");
            boolean own = file.isFile() && !name.equals("JudgeServer");
            CLASSES.put(name, own ? redirected(java.nio.file.Files.readAllBytes(file.toPath())) : null);
        }
        return CLASSES.get(name);
    }

    @java.lang.Override
    protected synchronized java.lang.Class<?> loadClass(java.lang.String name, boolean resolve) throws java.lang.ClassNotFoundException {
        try {
            java.lang.Class<?> loaded = findLoadedClass(name);
            byte[] file = classFile(name);
            return loaded != null ? loaded : file != null ? defineClass(name, file, 0, file.length) : super.loadClass(name, resolve);
        } catch (java.io.IOException error) {
            throw new java.lang.ClassNotFoundException(name, error);
        }
    }

    private static void run(java.lang.String mainClass, java.lang.String[] request) throws java.lang.Exception {
        java.io.FileInputStream input = new java.io.FileInputStream(request[1]);
        output = new java.io.FileOutputStream(request[2]);
        in = input.getFD();
        out = output.getFD();
        endedWell = null;
        java.io.PrintStream printer = new java.io.PrintStream(new java.io.BufferedOutputStream(output), true);
        java.lang.System.setIn(new java.io.BufferedInputStream(input));
        java.lang.System.setOut(printer);
        java.lang.Object arguments = java.util.Arrays.copyOfRange(request, 3, request.length);
        java.lang.Thread main = new java.lang.Thread(() -> {
            try {
                java.lang.reflect.Method start = new JudgeServer().loadClass(mainClass).getMethod("main", java.lang.String[].class);
                start.setAccessible(true);
                start.invoke(null, arguments);
            } catch (java.lang.Throwable error) {
                end(false);
            }
        });
        main.start();
        for (java.lang.Thread[] running = new java.lang.Thread[2]; java.lang.Thread.enumerate(running) > 1; ) {
            java.lang.Thread other = running[running[0] == java.lang.Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) { /* a library's, for which no JVM waits */
                java.lang.Runtime.getRuntime().halt(1);
            }
            other.join();
        }
        end(true);
        input.close();
    }

    public static void main(java.lang.String[] arguments) throws java.lang.Exception {
        java.io.FileInputStream requests = new java.io.FileInputStream(java.io.FileDescriptor.in);
        java.io.FileOutputStream replies = new java.io.FileOutputStream(java.io.FileDescriptor.in);
        java.lang.Thread.setDefaultUncaughtExceptionHandler((thread, error) -> end(false));
        byte[] request = new byte[65536];
        replies.write("1024".getBytes("UTF-8")); /* the runs that it is good for */
        for (int length; (length = requests.read(request)) > 0; ) {
            run(arguments[0], new java.lang.String(request, 0, length - 1, "UTF-8").split("\0", -1));
            replies.write(endedWell ? '0' : '1');
        }
    }
}
