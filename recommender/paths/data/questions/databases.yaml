# Model-written.
skill: Databases
levels:
  beginner:
  - topic: Tables and queries
    ask: What is a database's schema?
    answer: The definition of its tables
    wrong: [A copy of all of its data, The log of its queries, Its password]
    why: The schema says which tables, columns, types and constraints there are.
  - topic: Tables and queries
    ask: What does NULL in a column mean?
    answer: No value is recorded
    wrong: [The value is zero, The value is empty text, The row is deleted]
    why: NULL marks a missing or unknown value, and is not the same as zero.
  - topic: Keys and relationships
    ask: What must be true of a primary key?
    answer: It is unique and never NULL
    wrong: [It is a whole number, It is the first column, It is secret]
    why: It identifies exactly one row.
  - topic: Keys and relationships
    ask: One album has many tracks, and each track has one album. Where does the foreign key go?
    answer: In the tracks table
    wrong: [In the albums table, In both of the tables, In neither]
    why: Each row on the "many" side points to its one row on the other side.
  - topic: Designing a database
    ask: What is the main aim of normalisation?
    answer: To store each fact once
    wrong: [To have as few tables as possible, To put numbers on one scale, To keep the rows in order]
    why: Repeated facts can disagree when only some of the copies are changed.
  - topic: Designing a database
    ask: Why is an email address a poor primary key for people?
    answer: It can change
    wrong: [It is not a number, It cannot be indexed, It is short]
    why: Every row that refers to it would have to change too, so a generated id is safer.
  - topic: Joining tables
    ask: What does a junction table model?
    answer: A many-to-many relationship
    wrong: [A one-to-one relationship, A history of changes, A saved query]
    why: Each of its rows links one row of each of two tables.
  - topic: Joining tables
    ask: Tables of 3 and 4 rows are cross joined. How many rows result?
    answer: '12'
    wrong: ['7', '4', '81']
    why: With no condition, every row is paired with every row of the other table.
  intermediate:
  - topic: SQL techniques
    ask: What is an ordinary view?
    answer: A named query that acts as a table
    wrong: [A stored copy of a table's rows at one moment, An index over several of the tables, The list of what one user may change]
    why: It holds no data of its own. A materialised view does.
  - topic: Transactions
    ask: What does atomicity promise?
    answer: All of a transaction happens, or none
    wrong: [Committed changes survive a crash, Transactions never see each other's work, Each column holds one indivisible value]
    why: A failure halfway leaves no partial change. Surviving a crash is durability.
  - topic: Transactions
    ask: Two transactions each wait for a lock that the other holds. What is this?
    answer: A deadlock
    wrong: [A dirty read, A lost update, A phantom]
    why: Neither can go on, so the database aborts one of them.
  - topic: Text and indexes
    ask: Which kind of index suits `price BETWEEN 10 AND 20`?
    answer: B-tree
    wrong: [Hash, Full-text, Trigram]
    why: A B-tree keeps values in order. A hash index can only test equality.
  - topic: Text and indexes
    ask: What does stemming do in a full-text index?
    answer: Reduces words to a common root
    wrong: [Drops the commonest words of a language, Corrects words that are misspelt, Ranks results by how well they fit]
    why: '"Teaching" and "teaches" then match each other. Dropping common words is the job of a stop list.'
  - topic: From a program
    ask: What is the sound way to put a user's text into a query?
    answer: Pass it as a parameter
    wrong: [Join it into the SQL text, Wrap it in quotation marks, Lower its case]
    why: The driver then sends it as data, so it is never read as SQL.
  - topic: From a program
    ask: A program fetches 100 orders, then runs a query for each one's customer. What is the usual fix?
    answer: Fetch them together with a join
    wrong: [Open more connections, Commit after each query, Sort the orders first]
    why: 'This is the N+1 problem: one query with a join replaces 101 round trips.'
  - topic: Documents and other models
    ask: What is typical of a document database?
    answer: Records can have different fields
    wrong: [Records must all share the same columns, Records cannot be found by an index, Records must be word-processor files]
    why: Each document carries its own structure, and can nest other values.
  advanced:
  - topic: Scaling
    ask: What is sharding?
    answer: Splitting rows among servers
    wrong: [Copying all rows to every server, Compressing rows that are old, Keeping results in a fast cache]
    why: Each server holds part of the data. Copying it is replication.
  - topic: Scaling
    ask: What does eventual consistency mean?
    answer: Copies agree some time after writes stop
    wrong: [Every read sees the latest write, Writes wait until all copies agree, Old data expires]
    why: Until then, a read may return an older value.
  - topic: Scaling
    ask: By the CAP theorem, what must a system choose between during a network partition?
    answer: Consistency and availability
    wrong: [Speed and cost, Atomicity and durability, Compression and performance]
    why: Cut-off nodes can answer with data that may be stale, or decline to answer.
  - topic: Scaling
    ask: What do read replicas mainly increase?
    answer: Capacity for queries
    wrong: [Capacity for writes, The largest table size, Isolation]
    why: Reads are spread over the copies, while writes still go through the primary.
  - topic: Key-value stores and storage
    ask: Why do B-trees have many keys in each node?
    answer: So that a lookup reads few pages
    wrong: [So that the keys need not be kept in order, So that one key can be stored twice, So that writers need take no locks]
    why: Wide nodes make a shallow tree, and each level can cost a read from disk.
  - topic: Key-value stores and storage
    ask: In a plain key-value store, how do you find users by email quickly if they are keyed by id?
    answer: Keep a second key from email to id
    wrong: [Scan all the values each time, Use longer ids, Join on the email]
    why: That is a secondary index, which must be updated with the main record.
  - topic: Backup and recovery
    ask: What is a write-ahead log for?
    answer: Recovering changes after a crash
    wrong: ['Recording who signed in, and from where', Planning queries before they are run, Keeping often-read rows in memory]
    why: Changes reach the log before the data files, so they can be replayed.
  - topic: Backup and recovery
    ask: Why is a live replica not a backup?
    answer: It copies mistakes too
    wrong: [It holds only the indexes, It cannot be read from, It is slower]
    why: A mistaken delete reaches the replica within moments. A backup keeps an earlier state.
