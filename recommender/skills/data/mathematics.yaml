# Model-written.
field: Mathematics
skills:
  - name: Statistics
    description: >-
      Collecting and summarising data, and judging what it shows when chance plays a
      part. It underpins research, polling and data science.
    aliases: [stats, statistical analysis, statistical methods]
    wordings: [statistical, statistical modelling, statistical models, statistical techniques, statistical analyses, biostatistics, multivariate analysis, survival analysis]
    keywords: [confidence interval, hypothesis testing, standard deviation, standard error, p-value, maximum likelihood, sampling distribution, central tendency, chi-square, analysis of variance, linear regression, statistical inference, generalized linear model, Bayesian inference, statistical thinking]
    topics:
      beginner:
        What statistics is for: [introduction to statistics, statistical question]
        Averages: [mean median, median, mode, central tendency, average, sample mean, summary statistics, descriptive statistics]
        Spread: [variance, standard deviation, box-and-whisker]
        Studies and samples: [statistical studies, categorical data]
        Chance: [basic probability, dependent events, independent events, set operations]
        Counting: [combinatorics, permutation, combination, binomial coefficient]
        Distributions: [normal distribution, random variable, binomial, z-score, Bernoulli distribution]
        Correlation: [scatter plot, correlation]
      intermediate:
        Sampling: [sampling, sampling distribution, central limit theorem, standard error]
        Confidence intervals: [confidence interval, margin of error]
        Hypothesis tests: [hypothesis testing, hypothesis test, p-value, significance, t-test, making decisions with probability]
        Regression: [regression, linear regression, least squares, multicollinearity]
        Comparing groups: [chi-square, ANOVA, analysis of variance, goodness of fit]
      advanced:
        Estimation: [maximum likelihood, parametric inference, method of moments, estimator, classical statistics]
        Bayesian methods: [Bayesian, prior, posterior]
        Models with many variables: [generalized linear model, principal component analysis, multilevel]

  - name: Probability
    description: >-
      The mathematics of chance. It is used to reason about risk and is the foundation
      of statistics and machine learning.
    aliases: [probability theory, probabilities]
    keywords: [random variable, Bayes rule, Bayes theorem, binomial distribution, Poisson process, Markov chain, central limit theorem, law of large numbers, expected value, sample space, stochastic process, random walk, normal distribution]
    topics:
      beginner:
        Outcomes and events: [sample space, axiom, basic probability, set, Venn diagram]
        Conditional probability: [conditional probability, conditional probabilities, conditioning, Bayes, dependent probability]
        Independence: [independence, independent events]
        Counting: [counting, permutation, combination, combinatorics]
        Discrete random variables: [random variable, PMF, binomial, geometric]
        Expectation and variance: [expectation, expected value, variance]
      intermediate:
        Continuous random variables: [continuous random variable, PDF, density, normal, exponential, cumulative distribution]
        Several variables: [joint, covariance, correlation, conditional expectation, sum of independent]
        Limit theorems: [central limit theorem, CLT, law of large numbers, inequality, convergence]
      advanced:
        Inference: [inference, estimation, estimator, LMS, LLMS]
        Arrival processes: [Bernoulli process, Poisson process, Poisson processes, arrival, stochastic process]
        Markov chains: [Markov chain, Markov processes, steady-state, absorption, transient states, birth-death]

  - name: Regression
    description: >-
      Fitting a line or curve to data to describe how one quantity depends on others
      and to make predictions.
    aliases: [regression analysis, linear regression, regression modelling]
    wordings: [logistic regression, GLM, generalised linear models]
    keywords: [logistic regression, least squares, generalized linear model, regression line, line of best fit, R-squared, multicollinearity, ridge regression, regression model, quantile regression]
    context: [statistics, statistical, linear, logistic, prediction, machine learning, analytics, correlation, Bayesian]
    topics:
      beginner:
        Scatter plots: [scatter plot]
        Fitting a line: [regression line, best fit, fitting a line, one-variable, least squares, linear regression and correlation]
        Judging the fit: [R-squared, residual, understanding the model]
        Making predictions: [making predictions, Moneyball, introduction to linear regression]
      intermediate:
        Several predictors: [multiple linear regression, multiple regression, multicollinearity, least squares problem]
        Yes-or-no outcomes: [logistic regression, ROC, threshold]
      advanced:
        Regression trees: [regression tree]
        Wider families: [generalized linear model, ridge, lasso, quantile, Bayesian]

  - name: Hypothesis testing
    description: >-
      Deciding whether a difference seen in data is more than chance would explain. It
      is used to assess experiments and trials.
    aliases: [significance testing, statistical testing]
    wordings: [statistical tests, ANOVA]
    keywords: [hypothesis test, p-value, null hypothesis, t-test, chi-square, ANOVA, analysis of variance, statistical significance, goodness of fit, A/B test]
    topics:
      beginner:
        Hypotheses and p-values: [null hypothesis, p-value, significance, type 1 error]
        One sample: [one sample, one-tailed, t-statistic]
      intermediate:
        Two samples: [two samples, t-test, A/B]
        Several groups: [chi-square, ANOVA, analysis of variance]
      advanced:
        Theory of tests: [parametric, goodness of fit, likelihood ratio, sequential]

  - name: Bayesian statistics
    description: >-
      An approach to statistics that updates beliefs as evidence arrives and states
      uncertainty as probabilities.
    aliases: [Bayesian inference, Bayesian analysis, Bayesian, probabilistic programming]
    keywords: [PyMC, PyMC3, MCMC, Markov chain Monte Carlo, Bayes rule, Bayes theorem, posterior distribution, variational inference, NumPyro]
    topics:
      beginner:
        Updating beliefs: [Bayes rule, Bayes theorem, prior, posterior]
      intermediate:
        Building models: [PyMC, PyMC3, Stan, regression]
        Sampling: [MCMC, Monte Carlo]
      advanced:
        Richer models: [hierarchical, variational, Gaussian process, nonparametric]

  - name: Linear algebra
    description: >-
      The mathematics of vectors and matrices. It is used to solve systems of
      equations and throughout graphics, engineering and machine learning.
    aliases: [matrix algebra, matrix methods]
    keywords: [eigenvalue, eigenvector, singular value, matrix multiplication, linear transformation, column space, null space, Gram-Schmidt, orthonormal, positive definite, linear independence, row echelon, SVD]
    topics:
      beginner:
        Vectors: [vector, unit vector]
        Span and independence: [linear combination, span, linear independence, linear dependence]
        Dot and cross products: [dot product, cross product]
        Solving equations: [elimination, row echelon, solving systems]
        Subspaces: [subspace, null space, column space, basis]
      intermediate:
        Transformations: [linear transformation, transformation, matrix multiplication, multiplying]
        Inverses and determinants: [inverse, determinant, transpose]
        Orthogonality: [orthogonal, projection, orthonormal, Gram-Schmidt, least squares]
        Change of basis: [change of basis, coordinate]
        Eigenvalues: [eigenvalue, eigenvector, eigen]
      advanced:
        Singular values: [singular value, SVD, positive definite, norm, low rank]
        Large-scale methods: [randomised, circulant, Fourier, saddle point, gradient descent]

  - name: Calculus
    description: >-
      The mathematics of change and accumulation. It is used to find rates, areas and
      best values in science, engineering and economics.
    aliases: [differential calculus, integral calculus]
    keywords: [chain rule, implicit differentiation, definite integral, indefinite integral, integration by parts, Riemann sum, Taylor series, Maclaurin series, antiderivative, partial derivative, mean value theorem, u-substitution]
    context: [derivative, integral, differentiation, differential, tangent, limit, gradient]
    topics:
      beginner:
        Limits: [limit, continuity, squeeze theorem]
        Derivatives: [derivative, secant, slope, power rule]
        Rules of differentiation: [chain rule, product rule, quotient rule, implicit differentiation]
      intermediate:
        Using derivatives: [derivative applications, maxima, concavity, related rates, optimisation, mean value theorem]
        Integrals: [integral, Riemann sum, fundamental theorem, antiderivative]
        Ways to integrate: [integration techniques, integration by parts, substitution, partial fraction, reverse chain rule]
      advanced:
        Using integrals: [integration applications, area between curves, arc length, volume, revolution, polar]
        Sequences and series: [sequence, series, convergence, Taylor, Maclaurin]

  - name: Optimisation
    description: >-
      Finding the best choice within a set of limits. It is used for timetables,
      routes, prices and training models.
    aliases: [mathematical optimisation, operations research]
    wordings: [linear programming, integer programming, optimisation algorithms, optimisation models, optimisation techniques, optimisation methods]
    cased: [optimisation]
    keywords: [linear programming, integer programming, linear optimisation, integer optimisation, convex optimisation, gradient descent, optimisation problem, knapsack, Pyomo, simulated annealing, constraint programming, combinatorial optimisation, Bayesian optimisation, genetic algorithm]
    context: [objective function, solver, convex, mathematical, calculus, maxima, minima, decision variable]
    topics:
      beginner:
        Stating a problem: [optimisation problem, knapsack, greedy, calculus]
        Linear problems: [linear optimisation, linear programming]
      intermediate:
        Whole-number problems: [integer optimisation, integer programming, scheduling, constraint]
        Following the slope: [gradient descent, convex, minimising]
      advanced:
        Random search methods: [stochastic gradient descent, Bayesian, annealing, genetic, evolutionary]

  - name: A/B testing
    description: Planning controlled experiments and reading their results.
    aliases: [experimental design, design of experiments]
    wordings: [AB testing, A/B tests, split testing, multivariate testing, experiment design, design experiments, designing experiments, experimentation]
    cased: [experimentation]
    keywords: [A/B test]

  - name: Causal inference
    description: Working out from data what causes what.
    wordings: [causal analysis, causal modelling]
    keywords: [causality, causal effect]

  - name: Mathematics
    description: Reasoning with numbers, shapes and formulas.
    aliases: [maths, math]
    wordings: [applied mathematics, mathematical, numeracy, numerical skills, arithmetic, algebra]
    keywords: [calculus, linear algebra, trigonometry, number theory, discrete mathematics, differential calculus, integral calculus]
    context: [algebra, calculus, arithmetic, geometry, theorem, equation]
    topics:
      beginner:
        Numbers and percentages: [arithmetic, percentage, decimals]
        Equations and graphs: [linear equation, quadratic equation, algebra basics]
        Vectors: [vectors and spaces, vector intro, dot and cross products, linear combination]
        Limits: [limits, squeeze theorem, continuity using limits]
        Derivatives: [introduction to derivatives, introduction to differential calculus, secant line, visualizing graphs]
      intermediate:
        Rules for derivatives: [taking derivatives, power rule, product and quotient rules, implicit differentiation]
        Using derivatives: [derivative applications, optimisation with calculus, related rates]
        Matrices: [matrix transformations, null space, elimination, determinant]
        Integrals: [integrals, antiderivative, Riemann sum, fundamental theorem of calculus]
      advanced:
        Methods of integration: [integration techniques, integration by parts, u-substitution, trigonometric substitution, reverse chain rule]
        Areas and volumes: [integration applications, solids of revolution, arc length]
        Sequences and series: [function approximation, Taylor series, geometric series, Maclaurin]
        Bases and eigenvalues: [alternate coordinate systems, eigenvalue, change of basis, orthonormal]
        Exam practice: [calculus practice questions, free response, AP calculus]

  - name: Simulation
    description: Imitating a system on a computer to see how it would behave.
    aliases: [Monte Carlo simulation]
    wordings: [Monte Carlo, simulation modelling, discrete event simulation]
    cased: [simulation]

  - name: Econometrics
    description: Statistical methods for economic data.
    wordings: [econometric]

  - name: Survey design
    description: Writing questionnaires and choosing samples that give reliable answers.
    wordings: [questionnaire design, survey research, survey methodology, Qualtrics]
    context: [questionnaire, respondent]

  - name: MATLAB
    description: A language and workbench for numerical computing.
    wordings: [Simulink]
