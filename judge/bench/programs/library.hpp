// One of twenty parts of a header library. The benchmark gives each its own name for PART.
#ifndef LIBRARY_PART
#define LIBRARY_PART

#include <algorithm>
#include <queue>
#include <vector>

namespace PART {

template <class Value, Value (*join)(Value, Value), Value (*nothing)()> class SegmentTree {
  public:
    explicit SegmentTree(const std::vector<Value> &values)
        : size(values.size()), nodes(2 * values.size(), nothing()) {
        std::copy(values.begin(), values.end(), nodes.begin() + size);
        for (std::size_t at = size - 1; at > 0; at--) {
            nodes[at] = join(nodes[2 * at], nodes[2 * at + 1]);
        }
    }

    void set(std::size_t at, Value value) {
        for (nodes[at += size] = value; at > 1; at /= 2) {
            nodes[at / 2] = join(nodes[at & ~std::size_t{1}], nodes[at | 1]);
        }
    }

    Value total(std::size_t from, std::size_t to) const {
        Value left = nothing();
        Value right = nothing();
        for (from += size, to += size; from < to; from /= 2, to /= 2) {
            left = from % 2 == 1 ? join(left, nodes[from++]) : left;
            right = to % 2 == 1 ? join(nodes[--to], right) : right;
        }
        return join(left, right);
    }

  private:
    std::size_t size;
    std::vector<Value> nodes;
};

template <class Length> class Graph {
  public:
    explicit Graph(int count) : edges(count) {
    }

    void add(int from, int to, Length length) {
        edges[from].push_back({to, length});
    }

    std::vector<Length> distances(int start, Length unreachable) const {
        std::vector<Length> best(edges.size(), unreachable);
        std::priority_queue<std::pair<Length, int>> waiting;
        for (waiting.push({best[start] = 0, start}); !waiting.empty();) {
            const std::pair<Length, int> next = waiting.top();
            waiting.pop();
            for (const Edge &edge : edges[next.second]) {
                if (edge.length - next.first < best[edge.to]) {
                    best[edge.to] = edge.length - next.first;
                    waiting.push({-best[edge.to], edge.to});
                }
            }
        }
        return best;
    }

  private:
    struct Edge {
        int to;
        Length length;
    };
    std::vector<std::vector<Edge>> edges;
};

class Sets {
  public:
    explicit Sets(int count) : parents(count, -1) {
    }

    int leader(int item) {
        return parents[item] < 0 ? item : parents[item] = leader(parents[item]);
    }

    void join(int first, int second) {
        if (leader(first) != leader(second)) {
            parents[leader(first)] = leader(second);
        }
    }

    std::vector<std::vector<int>> groups() {
        std::vector<std::vector<int>> all(parents.size());
        for (int item = 0; item < static_cast<int>(parents.size()); item++) {
            all[leader(item)].push_back(item);
        }
        all.erase(std::remove_if(all.begin(), all.end(),
                                 [](const std::vector<int> &group) { return group.empty(); }),
                  all.end());
        return all;
    }

  private:
    std::vector<int> parents;
};

} // namespace PART

#endif
