# Model-written.
skill: SQL
levels:
  beginner:
  - topic: Relational databases
    ask: In a table of customers, what does one row normally stand for?
    answer: One customer
    wrong: [One fact about all customers, One query, One data type]
    why: A row is one record, and each column is one of its attributes.
  - topic: Creating tables
    ask: What does `NOT NULL` on a column require?
    answer: Every row has a value in it
    wrong: [No value is repeated, No value is zero, It is indexed]
    why: '`NOT NULL` forbids missing values. `UNIQUE` is what forbids repeats.'
  - topic: Adding and selecting rows
    ask: What does `DELETE FROM users` do, with no `WHERE` clause?
    answer: It removes every row
    wrong: [It removes the table itself, It removes the first row, It does nothing]
    why: With no condition every row matches. The empty table stays; `DROP TABLE` would remove it.
  - topic: Adding and selecting rows
    ask: Which clause sorts the rows of a result?
    answer: '`ORDER BY`'
    wrong: ['`GROUP BY`', '`WHERE`', '`HAVING`']
    why: Without `ORDER BY`, rows may come back in any order.
  - topic: Keys
    ask: What does a foreign key do?
    answer: It refers to a key of another row
    wrong: [It encrypts a column, It keeps the rows sorted, It numbers rows as they arrive]
    why: Its value must match a key in the table that it refers to, which keeps links valid.
  - topic: Designing tables
    ask: An artist's name is repeated on every one of their tracks. What is the normalised design?
    answer: An artists table that tracks refer to
    wrong: [An index on the name column, A table for each artist, One row that lists all the tracks]
    why: The name is then stored once, so it is changed in one place.
  - topic: Joins
    ask: Which customers are in the result of `customers INNER JOIN orders`, joined on the customer's id?
    answer: Those who have an order
    wrong: [Those who have no order, All of them, Those who have exactly one order]
    why: An inner join keeps only matching pairs. A left join would keep the others too.
  - topic: Joins
    ask: Students take many courses, and courses have many students. How is that best stored?
    answer: In a third table of pairs
    wrong: [As a course id on each student, As a student id on each course, As a list of names]
    why: A junction table holds one row for each student and course, with a foreign key to each.
  intermediate:
  - topic: Changing and loading tables
    ask: Which statement adds a column to a table that already exists?
    answer: '`ALTER TABLE`'
    wrong: ['`UPDATE`', '`INSERT INTO`', '`CREATE COLUMN`']
    why: '`ALTER TABLE` changes the structure. `UPDATE` and `INSERT` change the rows.'
  - topic: Dates and text
    ask: Which value matches `LIKE 'c_t'`?
    answer: cat
    wrong: [cart, ct, cats]
    why: '`_` stands for exactly one character, and `%` for any number.'
  - topic: Grouping
    ask: Which clause keeps only the groups with `COUNT(*) > 5`?
    answer: '`HAVING`'
    wrong: ['`WHERE`', '`LIMIT`', '`DISTINCT`']
    why: '`WHERE` filters rows before they are grouped, and `HAVING` filters the groups.'
  - topic: Grouping
    ask: A table has 10 rows, and `email` is NULL in 3. What is `COUNT(email)`?
    answer: '7'
    wrong: ['10', '3', 'NULL']
    why: '`COUNT(column)` skips NULLs. `COUNT(*)` counts all rows.'
  - topic: Subqueries
    ask: What makes a subquery correlated?
    answer: It uses a value from the outer query's row
    wrong: [It reads the outer query's table, It returns more than one row, It has a join inside it]
    why: Its result depends on which outer row is being looked at.
  - topic: Transactions
    ask: A transaction updates two rows and then runs `ROLLBACK`. Which updates remain?
    answer: Neither
    wrong: [Both, Only the first, Only the second]
    why: A transaction takes effect whole or not at all.
  - topic: Transactions
    ask: What does `SELECT ... FOR UPDATE` do to the rows that it reads, inside a transaction?
    answer: Locks them against other writers
    wrong: [Hides them from other readers, Copies them to a log table, Sets their timestamps]
    why: Others who want to change those rows wait until the transaction ends.
  - topic: Stored procedures
    ask: What sets a trigger apart from an ordinary stored procedure?
    answer: An event such as an insert runs it
    wrong: [It runs on the client and not the server, It is not allowed to change any data, It runs only once and is then dropped]
    why: A procedure is called by name. The database fires a trigger by itself.
  advanced:
  - topic: Window functions and CTEs
    ask: How does `SUM(x) OVER (PARTITION BY g)` differ from `SUM(x)` with `GROUP BY g`?
    answer: It keeps every row
    wrong: [It counts NULL as one, It sums distinct values only, It sorts by `x`]
    why: A window function adds the group's total to each row, and does not collapse the rows.
  - topic: Window functions and CTEs
    ask: Scores are 90, 90 and 80. What does `RANK() OVER (ORDER BY score DESC)` give the 80?
    answer: '3'
    wrong: ['2', '1', '4']
    why: '`RANK` leaves a gap after ties: 1, 1, 3. `DENSE_RANK` would give 2.'
  - topic: Window functions and CTEs
    ask: Which task calls for a recursive CTE?
    answer: Listing a manager's staff at any depth
    wrong: [Totalling sales by month and region, Removing repeated rows, Joining three tables]
    why: Recursion follows a link again and again until no new rows appear.
  - topic: Indexes and performance
    ask: Which filter can a B-tree index on `(surname, first_name)` serve best?
    answer: '`surname = ''Li''`'
    wrong: ['`first_name = ''Al''`', '`surname LIKE ''%i''`', '`surname <> ''Li''`']
    why: The index is sorted by its first column, so it leads straight to a given surname.
  - topic: Indexes and performance
    ask: In PostgreSQL, what does `EXPLAIN ANALYZE` do that `EXPLAIN` does not?
    answer: It runs the query and times it
    wrong: [It creates any indexes that are missing, It rewrites the query to be faster, It refreshes the table's statistics]
    why: It executes the statement, and shows real rows and times beside the estimates.
  - topic: Indexes and performance
    ask: What is the usual cost of adding an index?
    answer: Writes get slower
    wrong: [Reads by key get slower, Joins are ruled out, NULLs are refused]
    why: Each insert, and many updates, must also change the index, and it takes space.
  - topic: JSON and full-text search
    ask: In PostgreSQL, what type does `doc ->> 'name'` return when `doc` is `jsonb`?
    answer: '`text`'
    wrong: ['`jsonb`', '`boolean`', '`json`']
    why: '`->>` gives text, while `->` gives JSON.'
  - topic: JSON and full-text search
    ask: What does an inverted index store?
    answer: For each word, the rows that hold it
    wrong: ['For each row, the words that it holds', 'The table''s rows, kept in reverse order', A hash of the whole text of each row]
    why: Looking up a word then leads straight to its documents.
