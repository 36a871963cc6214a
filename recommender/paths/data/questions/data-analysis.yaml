# Model-written.
skill: Data analysis
levels:
  beginner:
  - topic: Averages
    ask: What is the median of 2, 3, 5, 10 and 30?
    answer: '5'
    wrong: ['10', '3', '16']
    why: It is the middle value in order. The mean is 10.
  - topic: Averages
    ask: A few people in a town earn vastly more than the rest. Which figure best shows a typical income?
    answer: The median
    wrong: [The mean, The range, The standard deviation]
    why: Extreme values pull the mean up, but hardly move the median.
  - topic: Spread
    ask: Two classes have the same mean mark, but A has the larger standard deviation. What follows?
    answer: A's marks vary more
    wrong: [A's marks are higher, A has more pupils, A's median is the larger]
    why: Standard deviation measures how far values lie from their mean.
  - topic: Spread
    ask: What does the box of a box plot span?
    answer: The middle half of the values
    wrong: [All values but the outliers, 'The mean, give or take 10%', The top half]
    why: It runs from the first quartile to the third.
  - topic: Loading data
    ask: What does the first line of a CSV file usually hold?
    answer: The columns' names
    wrong: [The number of rows, The columns' data types, Totals]
    why: It is a header. CSV stores no types, so check them after loading.
  - topic: Tables of data
    ask: In a tidy table, what does each column hold?
    answer: One variable
    wrong: [One observation, One chart, One source file]
    why: Each variable is a column, and each observation a row.
  - topic: Exploring
    ask: An age column has many values of 999. What should you do first?
    answer: Find out if it is a code for missing
    wrong: [Take the mean as usual, Delete the column, Change them all to 99]
    why: Such values often stand for "unknown", and would distort any summary.
  - topic: Charts
    ask: Which chart shows how the values of one numeric variable are distributed?
    answer: A histogram
    wrong: [A pie chart, A line chart, A Gantt chart]
    why: It counts how many values fall in each interval.
  intermediate:
  - topic: Cleaning
    ask: You fill a column's missing values with its mean. What happens to its variance?
    answer: It shrinks
    wrong: [It grows, It stays the same, It is zero]
    why: The filled values sit exactly at the mean, so the data looks less spread out than it is.
  - topic: Grouping and joining
    ask: A left join gives more rows than the left table had. Why?
    answer: Keys repeat in the right table
    wrong: [Keys are missing from the right table, The tables were not sorted beforehand, The tables have columns of one name]
    why: A left row appears once for each right row that it matches.
  - topic: Regression
    ask: A model says price = 50 + 3 × size. What does the 3 mean?
    answer: The predicted rise in price per unit of size
    wrong: [The predicted price at a size of zero, The share of variation explained, The typical error]
    why: A slope is the change in the prediction for one more unit of that variable.
  - topic: Regression
    ask: Ice cream sales and drownings rise and fall together. What is the likeliest reason?
    answer: Hot weather drives both
    wrong: [Ice cream gives swimmers cramp, Drownings draw crowds that buy, It is nothing but coincidence]
    why: A third variable that affects both is a confounder. Correlation does not show cause.
  - topic: Classifying and clustering
    ask: 95% of customers stay. A model that predicts who stays is 95% accurate. What can you say?
    answer: It may be no better than a fixed guess
    wrong: [It finds 95% of those who leave, It is certainly overfitted, It is ready to use]
    why: Always guessing "stays" is 95% accurate too, so compare with that baseline.
  - topic: Classifying and clustering
    ask: Why scale variables before clustering by distance?
    answer: So that large units do not dominate
    wrong: [So that the clusters come out equal in size, So that the outliers are left out of it, To find how many clusters there should be]
    why: Otherwise income in pounds would swamp age in years.
  - topic: Text and time
    ask: What does a bag of words leave out?
    answer: The words' order
    wrong: [The words' counts, Rare words, All the nouns]
    why: It records only how often each word occurs.
  - topic: Showing results
    ask: Why should a bar chart's value axis start at zero?
    answer: Readers compare the bars' lengths
    wrong: [Negative values cannot be drawn as bars, It leaves room for the bars' labels, It shows where the mean of the bars is]
    why: A cut axis makes small differences look large.
  advanced:
  - topic: Optimising decisions
    ask: In a linear optimisation model, what is the objective?
    answer: The quantity to maximise or minimise
    wrong: [A limit that solutions must respect, A value that you are free to choose, The input data]
    why: Decision variables are chosen, within the constraints, to make the objective as good as it can be.
  - topic: Optimising decisions
    ask: What does a constraint's shadow price tell you?
    answer: The gain from easing it by one unit
    wrong: [The market price of the resource that it limits, How much of its resource is left unused, How much longer it makes the solver take]
    why: It is how much the best objective value changes for one more unit, within a range.
  - topic: Optimising decisions
    ask: Which kind of variable models "open this warehouse or not"?
    answer: Binary
    wrong: [Continuous, Slack, Dual]
    why: A variable that is 0 or 1 stands for a yes-or-no decision.
  - topic: Cause and effect
    ask: Why does random assignment support a claim of cause?
    answer: It balances other factors on average
    wrong: [It makes the sample mirror the whole population, It removes the error from measurements, It makes the effect large enough to see]
    why: The groups then differ only by chance and by the treatment.
  - topic: Cause and effect
    ask: A treatment looks better in every subgroup, but worse overall. What is this called?
    answer: Simpson's paradox
    wrong: [Regression to the mean, Survivorship bias, Overfitting]
    why: It arises when the subgroups differ both in outcome and in how often they get the treatment.
  - topic: Cause and effect
    ask: What does a difference-in-differences estimate assume?
    answer: Untreated, the groups would trend alike
    wrong: [The groups start at the same level, The groups are equal in size, Outcomes are normal]
    why: The control group's change stands in for what would have happened to the treated group.
  - topic: Large data sets
    ask: Why is a columnar format such as Parquet fast for analysis?
    answer: Only the needed columns are read
    wrong: [Every row is indexed in advance, It always fits in memory, It stores a sample]
    why: Queries that use a few columns skip the rest, and like values compress well.
  - topic: Large data sets
    ask: Which can be worked out exactly from each chunk's sum and count alone?
    answer: The overall mean
    wrong: [The overall median, The mode, The number of distinct values]
    why: Add the sums and divide by the total count. The others need more of the data.
