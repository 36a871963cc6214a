# Model-written.
skill: R
levels:
  beginner:
  - topic: Getting started
    ask: What does `x <- 5` do?
    answer: Stores 5 under the name `x`
    wrong: [Tests whether `x` is less than −5, Subtracts 5 from `x`, Prints 5]
    why: '`<-` is R''s assignment operator.'
  - topic: Vectors and data frames
    ask: After `x <- c(10, 20, 30)`, what is `x[1]`?
    answer: '10'
    wrong: ['20', '30', An error]
    why: R counts positions from 1.
  - topic: Vectors and data frames
    ask: What is `c(1, 2, 3) * 2`?
    answer: '`2 4 6`'
    wrong: ['`1 2 3 1 2 3`', '`12`', '`1 4 9`']
    why: Arithmetic applies to each element of a vector.
  - topic: Vectors and data frames
    ask: How do you get the column `age` of the data frame `people`?
    answer: '`people$age`'
    wrong: ['`people.age`', '`people(age)`', '`age$people`']
    why: '`$` picks a column by name. A dot is just part of a name in R.'
  - topic: Loading data
    ask: What does `read.csv("data.csv")` return?
    answer: A data frame
    wrong: [A matrix, A single string, A connection]
    why: Each column of the file becomes a column of the data frame.
  - topic: Summarising data
    ask: What is `mean(c(1, NA, 3))`?
    answer: '`NA`'
    wrong: ['`2`', '`1.33`', '`0`']
    why: A missing value makes the result missing, unless you pass `na.rm = TRUE`.
  - topic: First plots
    ask: Which call draws a histogram of `x`?
    answer: '`hist(x)`'
    wrong: ['`plot(x)`', '`barplot(x)`', '`table(x)`']
    why: '`hist` sorts the values into bins and draws their counts.'
  - topic: Scripts
    ask: How does a comment begin in an R script?
    answer: '`#`'
    wrong: ['`//`', '`--`', '`%`']
    why: R ignores the rest of the line after `#`.
  intermediate:
  - topic: Reshaping data
    ask: Which dplyr verb keeps the rows that meet a condition?
    answer: '`filter()`'
    wrong: ['`select()`', '`mutate()`', '`arrange()`']
    why: '`select` picks columns, `mutate` makes them and `arrange` sorts.'
  - topic: Linear regression
    ask: In `lm(price ~ age + size, data = d)`, which is the outcome?
    answer: '`price`'
    wrong: ['`age`', '`age + size`', '`d`']
    why: The outcome is on the left of the `~`, and the predictors on the right.
  - topic: Linear regression
    ask: Which call applies the fitted `lm` model `m` to the data frame `test`?
    answer: '`predict(m, newdata = test)`'
    wrong: ['`summary(m, newdata = test)`', '`fitted(m, newdata = test)`', '`residuals(m, newdata = test)`']
    why: '`fitted` and `residuals` speak only of the training data.'
  - topic: Logistic regression
    ask: Which `family` makes `glm` fit a logistic regression?
    answer: '`binomial`'
    wrong: ['`gaussian`', '`poisson`', '`Gamma`']
    why: The binomial family uses the logit link by default.
  - topic: Logistic regression
    ask: For a logistic `glm`, what does `predict(m, type = "response")` give?
    answer: Probabilities
    wrong: [Log odds, Classes of 0 or 1, Residuals]
    why: Without that argument it gives log odds.
  - topic: Trees and clusters
    ask: What does `cutree(h, k = 3)` return for a result `h` of `hclust`?
    answer: Each observation's cluster
    wrong: [The centres of the three clusters, A decision tree pruned to three leaves, The heights of the last three merges]
    why: It cuts the dendrogram into three groups and numbers each observation's group.
  - topic: Text
    ask: In a document-term matrix, what is a row?
    answer: One document
    wrong: [One word, One topic, One sentiment]
    why: Rows are documents, columns are terms, and cells are counts.
  - topic: Plotting with ggplot2
    ask: Which operator adds a layer to a ggplot?
    answer: '`+`'
    wrong: ['`%>%`', '`&`', '`<-`']
    why: Layers are added with `+`, even in code that uses pipes elsewhere.
  advanced:
  - topic: Reports and apps
    ask: What does the R Markdown chunk option `echo = FALSE` do?
    answer: Hides the code, and shows its output
    wrong: ['Shows the code, and does not run it', Hides the output only, Hides warnings]
    why: The chunk still runs. `eval = FALSE` stops it from running.
  - topic: Reports and apps
    ask: When does a Shiny `reactive()` expression compute again?
    answer: When used after its inputs change
    wrong: [Every time that it is called by any output, 'At a fixed interval, once every second', Only when the browser page is reloaded]
    why: It keeps its value until something that it depends on changes.
  - topic: Reports and apps
    ask: In a Shiny server function, how do you read the slider with the id `n`?
    answer: '`input$n`'
    wrong: ['`output$n`', '`ui$n`', '`slider("n")`']
    why: Controls' values are in `input`, and what you render goes in `output`.
  - topic: Reports and apps
    ask: What does `isolate()` do in Shiny?
    answer: Reads a value without depending on it
    wrong: [Runs code in a separate R process, Hides an output, Ends the session]
    why: Later changes to that value then do not make the code run again.
  - topic: Packages and other languages
    ask: Which file of a package lists the functions that it exports?
    answer: NAMESPACE
    wrong: [DESCRIPTION, README, NEWS]
    why: DESCRIPTION holds the name, version and dependencies.
  - topic: Packages and other languages
    ask: What is Rcpp for?
    answer: Calling C++ from R
    wrong: [Calling Python from R, Checking packages for CRAN, Drawing plots]
    why: It is the usual way to speed up loops that cannot be vectorised. Reticulate calls Python.
  - topic: Packages and other languages
    ask: What does `dplyr::filter` do that `library(dplyr)` does not?
    answer: Uses it without attaching the package
    wrong: [Installs the package first if it is not there, Reaches functions that are not exported, Compiles the function before calling it]
    why: '`::` names one exported object, and avoids masking others of the same name.'
  - topic: Packages and other languages
    ask: '`x` has the S3 class `"card"`. Which method does `print(x)` look for first?'
    answer: '`print.card`'
    wrong: ['`card.print`', '`print.default`', '`print_card`']
    why: S3 methods are named generic.class, with the default as the fallback.
