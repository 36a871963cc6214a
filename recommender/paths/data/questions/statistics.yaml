# Model-written.
skill: Statistics
levels:
  beginner:
  - topic: Chance
    ask: A fair coin is tossed twice. What is the chance of two heads?
    answer: 1/4
    wrong: [1/2, 1/3, 1/8]
    why: 'The tosses are independent, so multiply: 1/2 × 1/2.'
  - topic: Chance
    ask: A bag has 3 red and 2 blue balls. You take out a red one and keep it. What is the chance that the next is red?
    answer: 1/2
    wrong: [3/5, 2/5, 3/4]
    why: Two of the four balls that are left are red.
  - topic: Counting
    ask: In how many ways can you choose 2 of 5 people, if order does not matter?
    answer: '10'
    wrong: ['20', '25', '7']
    why: There are 5 × 4 ordered pairs, and each choice is counted twice among them.
  - topic: Studies and samples
    ask: Which kind of study gives the best evidence of cause?
    answer: A randomised experiment
    wrong: [A very large online survey, A long observational study, A set of detailed case reports]
    why: Assigning the treatment at random rules out other systematic differences between the groups.
  - topic: Averages
    ask: What is the mean of 2, 2, 4 and 12?
    answer: '5'
    wrong: ['2', '3', '4']
    why: The sum, 20, is divided by 4. The median is 3 and the mode 2.
  - topic: Spread
    ask: A data set has a variance of 16. What is its standard deviation?
    answer: '4'
    wrong: ['8', '32', '256']
    why: The standard deviation is the square root of the variance.
  - topic: Distributions
    ask: About how much of a normal distribution lies within one standard deviation of the mean?
    answer: 68%
    wrong: [50%, 95%, 34%]
    why: About 68% lies within one, 95% within two and 99.7% within three.
  - topic: Correlation
    ask: Which correlation shows the strongest linear relationship?
    answer: −0.9
    wrong: ['+0.7', '+0.1', −0.4]
    why: Strength is the distance from zero. The sign gives only the direction.
  intermediate:
  - topic: Sampling
    ask: You make a random sample four times as large. What happens to the standard error of its mean?
    answer: It halves
    wrong: [It falls to a quarter, It doubles, It stays]
    why: It is the standard deviation divided by the square root of the sample size.
  - topic: Sampling
    ask: By the central limit theorem, what becomes close to normal as samples get larger?
    answer: The distribution of the sample mean
    wrong: [The values within each sample, The population itself, The largest value]
    why: Means of large samples are close to normal even when the data is not, if its variance is finite.
  - topic: Confidence intervals
    ask: What does the 95% of a confidence interval describe?
    answer: How often the method captures the true value
    wrong: [How much of the sample lies inside it, How much of the population is inside, The test's power]
    why: Over many samples, about 95% of the intervals made this way hold the true value.
  - topic: Confidence intervals
    ask: With the same data, how does a 99% confidence interval compare with a 95% one?
    answer: It is wider
    wrong: [It is narrower, It is the same, It is shifted up]
    why: To be surer of capturing the value, the interval has to cover more.
  - topic: Hypothesis tests
    ask: A p-value is the probability of what?
    answer: Data this extreme, if the null is true
    wrong: ['The null being true, given this data', The result being repeated, A large effect]
    why: It assumes the null hypothesis, so it cannot be the probability of that hypothesis.
  - topic: Hypothesis tests
    ask: What is a type I error?
    answer: Rejecting a null that is true
    wrong: [Failing to reject a null that is false, Using too small a sample of people, Recording some of the data wrongly]
    why: It is a false positive, and the significance level is its rate when the null is true.
  - topic: Regression
    ask: A regression has an R-squared of 0.64. What does that mean?
    answer: It explains 64% of the variance
    wrong: [64% of its predictions are correct, The slope of its fitted line is 0.64, The variables' correlation is 0.64]
    why: R-squared is the share of the outcome's variance that the model accounts for.
  - topic: Comparing groups
    ask: Which test compares the means of four groups at once?
    answer: Analysis of variance
    wrong: [A chi-square test of independence, A paired t-test, A sign test]
    why: ANOVA compares the variation between the groups with that within them.
  advanced:
  - topic: Estimation
    ask: What does a maximum likelihood estimate maximise?
    answer: The probability of the observed data
    wrong: [The prior of the parameter, The variance explained, The sample size]
    why: It picks the parameter under which the data has the highest probability or density.
  - topic: Estimation
    ask: What is an estimator's mean squared error equal to?
    answer: Variance plus squared bias
    wrong: [Variance plus bias, Variance less the squared bias, Squared bias]
    why: So a biased estimator can beat an unbiased one, if its variance is small enough.
  - topic: Estimation
    ask: What makes an estimator consistent?
    answer: It converges to the truth as data grows
    wrong: [It is right on average at any size, It has the least variance, It is normal]
    why: Consistency is about large samples. Being right on average is unbiasedness.
  - topic: Bayesian methods
    ask: What is the posterior proportional to?
    answer: Likelihood times prior
    wrong: [Likelihood plus prior, Likelihood divided by prior, The prior alone]
    why: This is Bayes' rule, without its normalising constant.
  - topic: Bayesian methods
    ask: With a Beta(1, 1) prior on the chance of heads, you see 7 heads and 3 tails. What is the posterior?
    answer: Beta(8, 4)
    wrong: ['Beta(7, 3)', 'Beta(7, 10)', 'Beta(6, 2)']
    why: Heads add to the first parameter, and tails to the second.
  - topic: Models with many variables
    ask: Which direction is the first principal component?
    answer: The one of greatest variance
    wrong: [The one that best predicts the outcome, The one that is least affected by noise, The one along the first variable]
    why: It uses no outcome, only the spread of the variables themselves.
  - topic: Models with many variables
    ask: What is the canonical link in Poisson regression?
    answer: Log
    wrong: [Logit, Identity, Probit]
    why: It keeps the predicted count positive, and makes effects multiply.
  - topic: Models with many variables
    ask: Two predictors in a linear regression are very highly correlated. What suffers most?
    answer: The precision of their coefficients
    wrong: [The fit to the training data, The mean residual, The outcome's variance]
    why: The data cannot tell their effects apart, so the standard errors grow.
