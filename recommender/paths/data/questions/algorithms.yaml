# Model-written.
skill: Algorithms
levels:
  beginner:
  - topic: What an algorithm is
    ask: What is an algorithm?
    answer: Precise steps that solve a problem
    wrong: [A program in one language, A fast computer, A kind of data]
    why: The same steps can be written in any language, or carried out by hand.
  - topic: Searching and sorting
    ask: What does binary search need of a list?
    answer: That it is sorted
    wrong: [That it has no repeats, That its length is even, That it is short]
    why: Only then does one comparison rule out half of it.
  - topic: Searching and sorting
    ask: About how many steps does binary search need, at worst, for 1,000 items?
    answer: '10'
    wrong: ['32', '100', '500']
    why: Each step halves what is left, and 2 to the power of 10 is 1,024.
  - topic: Searching and sorting
    ask: What does each pass of selection sort do?
    answer: Puts the smallest remaining item in place
    wrong: [Splits the list into two halves, Swaps neighbours, Picks a pivot]
    why: The sorted part grows by one item on each pass.
  - topic: Searching and sorting
    ask: What is merge sort's running time, at worst?
    answer: O(n log n)
    wrong: [O(n), O(n²), O(log n)]
    why: There are about log n rounds of merging, and each handles all n items.
  - topic: Measuring efficiency
    ask: An algorithm's time is proportional to n². What does doubling n do to it?
    answer: Multiplies it by 4
    wrong: [Multiplies it by 2, Multiplies it by 8, Adds a fixed amount]
    why: (2n)² is 4n².
  - topic: Measuring efficiency
    ask: What is the tightest big O for 3n² + 50n + 7 steps?
    answer: O(n²)
    wrong: [O(n), O(n³), O(n log n)]
    why: Constant factors and slower-growing terms are dropped.
  - topic: Measuring efficiency
    ask: Which grows fastest as n gets large?
    answer: 2ⁿ
    wrong: [n³, 1000n, n log n]
    why: An exponential overtakes every polynomial in the end.
  intermediate:
  - topic: Recursion
    ask: What stops a recursive function from calling itself for ever?
    answer: Reaching a base case
    wrong: [Using a global variable, Having a loop, Calling itself twice]
    why: Each call must move towards a case that is answered directly.
  - topic: Recursion
    ask: Why is the plain recursive Fibonacci function so slow?
    answer: It solves the same cases many times
    wrong: [It uses numbers too large for the machine, It has to sort its results at each step, It has no base case to stop it early]
    why: The number of calls grows exponentially, unless results are remembered.
  - topic: Organising data
    ask: What is the average time to look up a key in a good hash table?
    answer: O(1)
    wrong: [O(log n), O(n), O(n log n)]
    why: The hash leads straight to the key's place.
  - topic: Organising data
    ask: Which structure gives back the item that was added last?
    answer: A stack
    wrong: [A queue, A heap, A hash set]
    why: A stack is last in, first out. A queue is first in, first out.
  - topic: Organising data
    ask: Where is the smallest item of a min-heap?
    answer: At the root
    wrong: [In the leftmost leaf, In the last leaf, Anywhere]
    why: Every parent is no larger than its children.
  - topic: Graphs
    ask: Which search finds a path with the fewest edges in an unweighted graph?
    answer: Breadth-first
    wrong: [Depth-first, Binary, Linear]
    why: It visits all nodes at one distance before any at the next.
  - topic: Graphs
    ask: What can make Dijkstra's algorithm give a wrong answer?
    answer: Negative edge weights
    wrong: [Cycles in the graph, Edges that have a direction, Equal weights]
    why: It assumes that extending a path never makes it shorter.
  - topic: Graphs
    ask: Which directed graphs have a topological order?
    answer: Those with no cycle
    wrong: [Those with no weights, Those that are connected, All of them]
    why: In a cycle, no node can come before all the others.
  advanced:
  - topic: Dynamic programming
    ask: When does dynamic programming save the most work?
    answer: When subproblems overlap
    wrong: [When subproblems are all different, When the input is sorted, When memory is short]
    why: Each subproblem is solved once, and its answer used again.
  - topic: Dynamic programming
    ask: With coins of 1, 3 and 4, how many does "take the largest that fits" use to make 6?
    answer: '3'
    wrong: ['2', '4', '6']
    why: It takes 4, 1 and 1. The best is 3 and 3, so greedy choice fails here.
  - topic: Dynamic programming
    ask: What is the usual dynamic programme's time for a 0/1 knapsack with n items and whole capacity W?
    answer: O(nW)
    wrong: [O(n + W), O(n log W), O(2ⁿ)]
    why: It fills in one cell for each item and each capacity.
  - topic: Dynamic programming
    ask: What does memoisation trade for speed?
    answer: Memory
    wrong: [Accuracy, Determinism, Order]
    why: It stores results so that they need not be worked out again.
  - topic: Randomised methods
    ask: Which error can a standard Bloom filter make?
    answer: Reporting an absent item as present
    wrong: [Reporting a present item as absent, 'Both of those errors, equally often, when full', Neither]
    why: Other items may have set the same bits. An added item's bits are always set.
  - topic: Randomised methods
    ask: A number passes the Fermat test for several random bases. What do you know?
    answer: It is probably prime
    wrong: [It is certainly prime, It is certainly composite, It is even]
    why: Some composites, such as Carmichael numbers, pass too. Failing is what gives certainty.
  - topic: Randomised methods
    ask: A test misses a fault with chance 1/2, independently on each run. What is the chance that 10 runs all miss it?
    answer: About 1 in 1,000
    wrong: [About 1 in 20, About 1 in 100, 'About 1 in 1,000,000']
    why: The chances multiply, giving 1 in 1,024.
  - topic: Randomised methods
    ask: Why does quicksort pick its pivot at random?
    answer: So that no input is reliably slow
    wrong: [So that its worst case becomes O(n log n), So that equal items keep their order, So that it needs no recursion at all]
    why: For distinct items the expected time is O(n log n) in any order, though bad luck can still cost O(n²).
