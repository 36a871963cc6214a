# Model-written.
skill: Machine learning
levels:
  beginner:
  - topic: Learning from examples
    ask: What makes learning supervised?
    answer: The examples come with answers
    wrong: [A person watches the training as it runs, The data has been cleaned by hand, The model's size is fixed in advance]
    why: The model learns to map inputs to known labels.
  - topic: Learning from examples
    ask: In predicting a house's price from its size and age, what is size?
    answer: A feature
    wrong: [A label, A hyperparameter, A loss]
    why: Features are the inputs. The price is the label.
  - topic: Regression
    ask: Which of these is a regression task?
    answer: Predicting tomorrow's temperature
    wrong: [Deciding if an email is spam, Grouping similar customers, Naming a pictured animal]
    why: Regression predicts a quantity, and classification a category.
  - topic: Classification
    ask: What does logistic regression output?
    answer: A probability
    wrong: [Any real number, A cluster, A decision tree]
    why: Its value lies between 0 and 1, and a threshold turns it into a class.
  - topic: Classification
    ask: You raise the threshold for predicting "yes". What can happen to the number of false positives?
    answer: It falls or stays the same
    wrong: [It rises or stays the same, It always falls to exactly zero, It doubles]
    why: Fewer cases are called positive, rightly or wrongly.
  - topic: Clustering
    ask: What must you choose before running k-means?
    answer: The number of clusters
    wrong: [The label of each point, The size of every cluster, A test set]
    why: That is the k. The method needs no labels.
  - topic: Judging a model
    ask: A model scores 99% on its training data and 60% on new data. What is the likely problem?
    answer: Overfitting
    wrong: [Underfitting, Too much data, Too few epochs]
    why: It has learnt the noise of its examples and not only the pattern.
  - topic: Judging a model
    ask: Why keep a test set out of training?
    answer: To estimate how it does on new data
    wrong: [To make the training run faster, To give the model more examples, To fill in gaps]
    why: A score on data that the model has seen is too optimistic.
  intermediate:
  - topic: Trees and ensembles
    ask: Why does a random forest usually beat one deep tree?
    answer: Averaging lowers the variance
    wrong: [Each tree corrects the errors of the last, It throws away the weakest features, Its trees fit lines in their leaves]
    why: Trees grown on different samples make different errors. Correcting in turn is boosting.
  - topic: Features
    ask: Which data should a feature scaler be fitted on?
    answer: The training set only
    wrong: [The test set only, Training and test sets together, Random numbers]
    why: Anything learnt from the test set leaks into the model and flatters its score.
  - topic: Features
    ask: What is the usual encoding of a colour (red, green or blue) for a linear model?
    answer: A 0-or-1 column for each colour
    wrong: ['One column of 1, 2 and 3', The length of its name, Its row number]
    why: One-hot encoding avoids inventing an order among the categories.
  - topic: Tuning
    ask: What is the likely result of far too high a learning rate?
    answer: The loss jumps about or diverges
    wrong: [The loss falls smoothly but very slowly, The model learns its data by heart, Training stops at the exact minimum]
    why: Each step overshoots the minimum.
  - topic: Tuning
    ask: Which penalty tends to set some weights to exactly zero?
    answer: L1 (lasso)
    wrong: [L2 (ridge), Early stopping, Momentum]
    why: L2 shrinks weights smoothly, while L1 removes some altogether.
  - topic: Neural networks
    ask: Without non-linear activations, what can a deep network of dense layers represent?
    answer: Only linear functions
    wrong: [Any continuous function, Only step functions, Any polynomial]
    why: Linear layers in a row collapse into one linear layer.
  - topic: Applying it in a field
    ask: A model to predict a diagnosis at admission uses the drugs given on discharge. What is wrong?
    answer: The feature leaks the outcome
    wrong: [The classes are imbalanced, The model is underfitted, The feature has too many values]
    why: It is not known when the prediction is needed, so the test score will not hold in use.
  - topic: Text and images
    ask: Why do convolutional layers suit images?
    answer: They reuse filters at each position
    wrong: [They weight each pixel separately, They need no training, They discard colour]
    why: A pattern is found wherever it appears, with few parameters.
  advanced:
  - topic: Causes and decisions
    ask: What is a confounder?
    answer: A cause of both treatment and outcome
    wrong: [An effect of both the treatment and the outcome, An example that was given the wrong label, A step on the way from treatment to outcome]
    why: Unless it is adjusted for, it biases the estimate of the treatment's effect.
  - topic: Causes and decisions
    ask: What is a propensity score?
    answer: The chance of treatment, given covariates
    wrong: ['The chance of recovery, given treatment', The size of the effect, A model's confidence]
    why: Weighting or matching on it balances the measured covariates between the groups.
  - topic: Causes and decisions
    ask: In reinforcement learning, what is a policy?
    answer: A rule from states to actions
    wrong: [The expected total reward of a state, A model of how the world responds, The rate at which rewards fade]
    why: The policy says what to do. The value function says how good a state is.
  - topic: Explanation and fairness
    ask: Why may dropping a protected attribute fail to make a model fair?
    answer: Other features can stand in for it
    wrong: [The model has too few features left to train, The attribute is needed to train at all, The labels turn into noise without it]
    why: Postcode or occupation, for example, can carry much the same information.
  - topic: Explanation and fairness
    ask: What does permutation importance measure?
    answer: The loss in score when a feature is shuffled
    wrong: [The causal effect of a feature, A feature's variance, The training time saved]
    why: It shows how much this model relies on the feature, not what causes the outcome.
  - topic: Explanation and fairness
    ask: What does demographic parity require to be equal across groups?
    answer: The rate of positive predictions
    wrong: [The rate of false positives and negatives, The share of predictions that are right, The number of examples in the training data]
    why: It looks only at predictions. Equal error rates are equalised odds.
  - topic: Models in production
    ask: What is covariate shift?
    answer: Inputs change; their link to labels does not
    wrong: [The link from inputs to labels changes; inputs do not, The weights decay, Labels arrive late]
    why: The distribution of x moves while that of y given x stays. The reverse is concept drift.
  - topic: Models in production
    ask: A model will predict next month from the past. Which evaluation is most honest?
    answer: Train on earlier data, test on later
    wrong: [Split all of the rows at random into two sets, 'Train on later data, test on earlier', Test on the training set]
    why: A random split lets the model see the future, and hides drift.
