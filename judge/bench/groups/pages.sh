# shellcheck shell=bash disable=SC2016,SC2154 # run.sh sets the variables; other shells read the quotes

# A page of 10 MB in each markup, against a second: `import` is one thread, so that bounds its CPU time.
page_row() {
    local markup=$1 paragraph=$2 sample=$3
    awk -v text="$paragraph" 'BEGIN { for (n = 0; n < 1e7; n += length(text)) printf "%s", text }' >page
    printf '%b' "$sample" >>page
    row "a 10 MB page, $markup" "<= 1.0" 0 3 page \
        sh -c 'rm -rf problems testdata; "$0" import p -' "$judge" :: sleep 1
}

bench_pages() {
    page_row HTML '<p>Add the <var>N</var> numbers, each &lt; 10<sup>9</sup>, and print the sum.</p>\n' \
        '<h3>Sample Input 1</h3><pre>5 7</pre><h3>Sample Output 1</h3><pre>12</pre>'
    page_row Markdown 'Add the $N$ numbers, each below `1e9`, and print **the sum**.\n\n' \
        '```input1\n5 7\n```\n\n```output1\n12\n```\n'
    page_row text 'Add the N numbers, each below a billion, and print the sum.\n' \
        'Sample Input 1\n5 7\nSample Output 1\n12\n'
    rm -rf page problems testdata
}
