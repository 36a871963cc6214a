# Model-written.
skill: Python
levels:
  beginner:
  - topic: Variables and expressions
    ask: What is the value of `7 // 2`?
    answer: '`3`'
    wrong: ['`3.5`', '`4`', '`1`']
    why: '`//` divides and rounds down. `/` would give 3.5, and `%` the remainder, 1.'
  - topic: Variables and expressions
    ask: What type of value does `input()` return when the user types 42?
    answer: A string
    wrong: [An integer, A float, A list]
    why: '`input()` always returns text. Convert it with `int()` to do arithmetic.'
  - topic: Conditions
    ask: In an `if`, `elif`, `else` chain, two of the conditions are true. Which blocks run?
    answer: Only the first true one
    wrong: [Only the last true one, Both of the true ones, Only the `else` block]
    why: Python tests the conditions in order and stops at the first that is true.
  - topic: Functions
    ask: A function ends without reaching a `return` statement. What does the call give?
    answer: '`None`'
    wrong: ['`0`', '`False`', An error]
    why: A function that returns nothing returns `None`.
  - topic: Loops
    ask: Which numbers does `for n in range(1, 4)` go through?
    answer: 1, 2, 3
    wrong: ['1, 2, 3, 4', '0, 1, 2, 3', '1, 4']
    why: A range includes its start and stops just before its end.
  - topic: Strings
    ask: What is `"banana"[1:3]`?
    answer: '`"an"`'
    wrong: ['`"ba"`', '`"ana"`', '`"ban"`']
    why: Positions count from 0, and a slice stops before its second number, so it takes positions 1 and 2.
  - topic: Lists
    ask: After `a = [1, 2]`, `b = a` and `b.append(3)`, what is `a`?
    answer: '`[1, 2, 3]`'
    wrong: ['`[1, 2]`', '`[3, 1, 2]`', '`[1, 2, [3]]`']
    why: Assignment does not copy a list. Both names refer to the same one.
  - topic: Dictionaries and tuples
    ask: '`ages` is a dictionary with no key `"Ann"`. What does `ages.get("Ann", 0)` do?'
    answer: It returns 0 and adds nothing
    wrong: [It returns 0 and adds the key, It raises a `KeyError`, It returns `None` and adds the key]
    why: '`get` gives the default for a missing key, and never changes the dictionary.'
  intermediate:
  - topic: Errors and testing
    ask: When does the `finally` block of a `try` statement run?
    answer: Whether or not an exception occurred
    wrong: [Only when an exception was raised and caught, Only when no exception occurred, Only when nothing caught the exception]
    why: '`finally` is for cleaning up, so it runs however the `try` block is left.'
  - topic: Regular expressions
    ask: What does `re.findall(r"[0-9]+", "a1 b22")` return?
    answer: '`["1", "22"]`'
    wrong: ['`["1", "2", "2"]`', '`[1, 22]`', '`["a1", "b22"]`']
    why: '`+` takes each whole run of digits, and matches are returned as strings.'
  - topic: Web data
    ask: What does `json.loads` turn a JSON object into?
    answer: A dictionary
    wrong: [A list of pairs, A named tuple, A string]
    why: JSON objects become dictionaries, and JSON arrays become lists.
  - topic: Classes and objects
    ask: In an ordinary method, what does `self` refer to?
    answer: The instance that it was called on
    wrong: [The class that defines the method, The parent class, The module that it is in]
    why: '`thing.method()` passes `thing` as the first argument, which is named `self` by convention.'
  - topic: Classes and objects
    ask: A subclass defines a method with the same name as its parent's. What runs when you call it on an instance of the subclass?
    answer: The subclass's method
    wrong: [The parent's method, 'Both, the parent''s first', 'Neither: it is an error']
    why: Python looks in the instance's own class first. The parent's runs only if it is called, as through `super()`.
  - topic: Recursion and efficiency
    ask: How does the time for `x in items` grow with the length of a list, at worst?
    answer: In proportion to the length
    wrong: [It stays the same, With the logarithm of the length, With the square of the length]
    why: A list is searched item by item. A set or a dictionary answers in about constant time.
  - topic: Generators and decorators
    ask: After `g = (n for n in range(3))` and `list(g)`, what does a second `list(g)` give?
    answer: '`[]`'
    wrong: ['`[0, 1, 2]`', '`[2]`', An error]
    why: A generator can be run through only once, and is empty afterwards.
  - topic: Packages and type hints
    ask: 'With `def f(n: int): return n`, what happens when `f("a")` runs?'
    answer: It returns `"a"`
    wrong: [It raises `TypeError`, It returns 0, It prints a warning]
    why: Python does not enforce type hints when it runs. Tools such as mypy check them beforehand.
  advanced:
  - topic: Concurrency
    ask: In CPython with the GIL, what best speeds up heavy pure-Python computation on several cores?
    answer: Several processes
    wrong: [Several threads, Several asyncio tasks, Generators]
    why: The GIL lets one thread run Python code at a time. Each process has its own interpreter.
  - topic: Concurrency
    ask: A coroutine calls `time.sleep(5)`. What happens to the other tasks on its event loop?
    answer: They all wait for five seconds
    wrong: [They go on running, They are cancelled by the loop, They are moved to another thread]
    why: A blocking call never hands control back to the loop. `await asyncio.sleep(5)` does.
  - topic: Concurrency
    ask: '`f` is defined with `async def`. What does calling `f()` without `await` do?'
    answer: It makes a coroutine and runs none of it
    wrong: [It runs the body to the end at once, It schedules the body on the loop, It starts a thread]
    why: The body runs only when the coroutine is awaited or wrapped in a task.
  - topic: Metaprogramming
    ask: 'What is the metaclass of a class written as `class A: pass`?'
    answer: '`type`'
    wrong: ['`object`', '`ABCMeta`', '`A`']
    why: Classes are instances of `type` unless they name another metaclass. `object` is the base class.
  - topic: Metaprogramming
    ask: When is an object's `__getattr__` called?
    answer: When the usual lookup finds nothing
    wrong: [On every read of an attribute, When an attribute is set, When it is created]
    why: '`__getattr__` is the fallback. `__getattribute__` is the one that sees every read.'
  - topic: Metaprogramming
    ask: Which method lets a descriptor decide what reading it as an attribute gives?
    answer: '`__get__`'
    wrong: ['`__call__`', '`__getitem__`', '`__new__`']
    why: Functions and `property` both work through `__get__`.
  - topic: Internals and performance
    ask: Why does CPython have a garbage collector as well as reference counts?
    answer: To free objects that refer to each other
    wrong: [To make memory more compact, To free strings and integers, To close files on time]
    why: Objects in a cycle keep each other's counts above zero, even when nothing else can reach them.
  - topic: Internals and performance
    ask: How does `__slots__` save memory?
    answer: Instances need no `__dict__`
    wrong: [Instances share their values, Attributes are compressed, Attributes are loaded only on use]
    why: The attributes are kept in fixed places, in place of a dictionary for each instance.
