fun main() {
    val tokens = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
}
