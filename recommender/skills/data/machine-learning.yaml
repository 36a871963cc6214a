# Model-written.
field: Machine learning
skills:
  - name: Machine learning
    description: >-
      Getting computers to learn patterns from examples instead of following
      hand-written rules. It is used to predict, classify and recommend.
    aliases: [ML, statistical learning]
    wordings: [XGBoost, random forests, decision trees, gradient boosting, SVM, support vector machines, machine learning algorithms, ML algorithms, naive Bayes, k-NN, ensemble methods]
    cased: [ML]
    keywords: [supervised learning, unsupervised learning, scikit-learn, random forest, decision tree, gradient boosting, XGBoost, logistic regression, cross-validation, overfitting, feature engineering, neural network, k-means, deep learning, support vector machine]
    topics:
      beginner:
        Learning from examples: [getting started, training data, supervised, scikit-learn]
        Regression: [regression, linear regression]
        Classification: [classification, classifier, logistic regression, nearest neighbour, nearest neighbor]
        Clustering: [clustering, k-means, unsupervised]
        Judging a model: [cross-validation, overfitting, evaluation, metric, ROC, validating, test set]
      intermediate:
        Trees and ensembles: [tree, random forest, boosting, XGBoost, ensemble]
        Features: [feature engineering, feature selection, dimensionality reduction, imbalanced]
        Tuning: [hyperparameter, AutoML, gradient descent, regularisation]
        Neural networks: [neural network, neural net, deep learning]
        Applying it in a field: [healthcare, clinical care, clinical data, clinic, risk stratification, physiological, diagnosis]
        Text and images: [NLP, natural language, image, imaging, pathology, mammography]
      advanced:
        Causes and decisions: [causal, reinforcement learning, Bayesian, disease progression, precision medicine]
        Explanation and fairness: [interpretability, interpretable, explainable, fairness, SHAP, regulation]
        Models in production: [production, MLOps, deployment, drift, dataset shift, work flow]

  - name: Supervised learning
    description: >-
      Training a model on examples whose answers are known, so that it can predict a
      label or a number for new cases.
    aliases: [supervised machine learning]
    wordings: [classification models, classification algorithms]
    keywords: [random forest, decision tree, regression tree, logistic regression, linear regression, support vector machine, gradient boosting, XGBoost, LightGBM, naive Bayes, classifier, classification, k-nearest neighbors]
    topics:
      beginner:
        Predicting numbers: [linear regression]
        Predicting labels: [classification, classifier, logistic regression, naive Bayes, nearest neighbors]
        Judging a model: [cross-validation, ROC, confusion matrix, test set, overfitting]
      intermediate:
        Trees and forests: [tree, CART, random forest]
        Support vector machines: [SVM, support vector]
      advanced:
        Boosting: [boosting, XGBoost, LightGBM, ensemble]
        Difficult data: [imbalanced, calibration, multi-label, weak supervision]

  - name: Unsupervised learning
    description: >-
      Finding structure in data that has no labels, for example by grouping similar
      items or reducing many measurements to a few.
    aliases: [unsupervised machine learning, clustering, cluster analysis]
    wordings: [dimensionality reduction, principal component analysis, k-means, clustering algorithms]
    keywords: [k-means, hierarchical clustering, DBSCAN, HDBSCAN, principal component analysis, PCA, dimensionality reduction, t-SNE, UMAP, autoencoder, Gaussian mixture, topic modeling, topic modelling, unsupervised]
    context: [data, machine learning, algorithm, analytics, similarity, distance]
    topics:
      beginner:
        Grouping similar items: [distance, introduction to clustering, recommendation, lecture 12 clustering]
        Hierarchical clustering: [hierarchical]
        K-means: [k-means]
        Reading and using clusters: [cluster pattern, discovering patterns, segmenting, segmentation]
      intermediate:
        Fewer dimensions: [PCA, principal component, dimensionality reduction, t-SNE, UMAP]
        Density and topics: [DBSCAN, HDBSCAN, mixture, topic, anomaly]
      advanced:
        Learnt representations: [autoencoder, spectral, self-supervised, manifold]

  - name: Neural networks
    description: >-
      Models made of layers of simple units whose connections are adjusted during
      training. They underlie modern image, speech and language tools.
    aliases: [neural net, artificial neural network]
    keywords: [backpropagation, perceptron, convolutional network, LSTM, RNN, activation function, autoencoder, deep learning]
    topics:
      beginner:
        Layers and neurons: [perceptron, layer, neuron, from scratch, structure]
        Training: [backpropagation, gradient descent, loss function, learning function]
      intermediate:
        Networks for images: [convolutional, CNN, image]
        Networks for sequences: [recurrent, RNN, LSTM]
      advanced:
        Newer designs: [graph neural network, attention, transformer, adversarial, Bayesian]

  - name: Deep learning
    description: >-
      Machine learning with neural networks of many layers, trained on large amounts
      of data to handle images, sound and text.
    aliases: [deep neural network]
    wordings: [CNN, RNN, LSTM, MXNet, Caffe, Theano]
    keywords: [neural network, neural net, convolutional, backpropagation, LSTM, generative adversarial network, transfer learning, Keras, PyTorch, TensorFlow, autoencoder, diffusion model, transformer model]
    topics:
      beginner:
        How networks learn: [neural net, neural network, perceptron, from scratch]
        A first model: [getting started, first model]
      intermediate:
        Training a network: [backpropagation, gradient descent, structure of neural nets, learning function, training loop, Keras introduction]
        Images: [convolutional, convolutional neural network, CNN, image]
        Sequences: [RNN, LSTM, recurrent, text]
        Reusing models: [transfer learning, fine-tuning, pretrained]
      advanced:
        Attention and generation: [transformer, attention, GAN, generative, diffusion]
        Scale and deployment: [distributed, GPU, quantisation, production]

  - name: TensorFlow
    description: >-
      An open source library from Google for building, training and deploying neural
      networks.
    aliases: [Tensor Flow, TensorFlow 2]
    wordings: [Keras]
    keywords: [Keras, TensorBoard, TFX, TFLite]
    topics:
      beginner:
        Tensors and first models: [tensor, getting started, Keras]
      intermediate:
        Preparing data: [dataset, preprocessing, batching]
        Training: [training, fine-tuning, learning rate, metric]
      advanced:
        Deployment and scale: [serving, TFX, Lite, distributed, production]

  - name: PyTorch
    description: >-
      An open source Python library for building and training neural networks, widely
      used in both research and products.
    aliases: [Py Torch]
    keywords: [torchvision, TorchScript, torchaudio, torch.compile]
    topics:
      beginner:
        Tensors and gradients: [tensor, autograd, getting started]
      intermediate:
        Preparing data: [dataset, DataLoader, preprocessing, batching]
        Training: [training, training loop, fine-tuning, Lightning]
      advanced:
        Speed and deployment: [distributed, compile, Accelerate, GPU, production]

  - name: scikit-learn
    description: >-
      A Python library that offers the standard machine learning methods through one
      consistent interface.
    aliases: [sklearn, scikitlearn]
    wordings: [scikit, sci-kit learn]
    keywords: [GridSearchCV, ColumnTransformer, skorch, imbalanced-learn]
    topics:
      beginner:
        Fitting a model: [classification, regression, clustering, getting started]
      intermediate:
        Pipelines: [pipeline, preprocessing, feature]
        Choosing a model: [cross-validation, hyperparameter, model selection, evaluation]
      advanced:
        Extending and scaling: [custom estimator, scaling, parallel, GPU, production]

  - name: Natural language processing
    description: >-
      Getting computers to work with human language, for tasks such as translation,
      search, summarising and answering questions.
    aliases: [NLP, computational linguistics]
    wordings: [spaCy, NLTK, natural language understanding, NLU]
    keywords: [spaCy, NLTK, named entity recognition, word embedding, word2vec, sentiment analysis, text classification, machine translation, language model, language modeling, BERT, question answering, text analytics, token classification, text embedding]
    topics:
      beginner:
        Text as data: [text analytics, creating the dataset]
        Preparing text: [tokenisation, tokeniser, stemming, NLTK, bag of words, pre-processing]
        Classifying text: [sentiment, text classification, predictive coding]
        Answering questions from text: [Watson, Jeopardy]
      intermediate:
        Names and grammar: [named entity, NER, spaCy, token classification, parsing]
        Word meanings: [embedding, word2vec, topic, semantic search]
      advanced:
        Language models: [transformer, BERT, language model, language modeling, fine-tuning]
        Generating text: [translation, summarisation, question answering]

  - name: Text mining
    description: >-
      Turning large amounts of text into data, to discover what it is about, who is
      mentioned and what people think.
    aliases: [text analytics, text analysis]
    wordings: [sentiment analysis, topic modelling]
    keywords: [sentiment analysis, topic modeling, topic modelling, topic model, text classification, bag of words, TF-IDF, information extraction, named entity recognition, document classification, Gensim, NLTK]
    topics:
      beginner:
        Text as data: [bag of words, pre-processing, tokenisation, stemming, TF-IDF]
        Sentiment: [sentiment, tweet]
      intermediate:
        Sorting documents: [classification, predictive coding]
        Topics: [topic, LDA, Gensim]
      advanced:
        Extracting meaning: [information extraction, named entity, embedding, summarisation]

  - name: Transformers
    description: >-
      A design of neural network that uses attention to relate the parts of a
      sequence. It is behind most current language models.
    aliases: [transformer models, Hugging Face Transformers, Hugging Face, HuggingFace]
    wordings: [BERT]
    cased: [Transformers]
    keywords: [BERT, self-attention, transformer architecture, attention mechanism, vision transformer, WordPiece, byte pair encoding, masked language modeling, HuggingFace]
    context: [NLP, attention, language model, deep learning, neural, LLM, GPT, Hugging Face, PyTorch, fine-tuning, natural language]
    topics:
      beginner:
        Using a trained model: [pipeline function, transfer learning]
        How they work: [architecture, encoder, decoder, attention]
        Models and tokenisers: [instantiate, tokeniser, tokenisation pipeline, batching]
      intermediate:
        Fine-tuning: [fine-tuning, Trainer, training loop, padding, sentence pair]
        Data sets and sharing: [dataset, Hub]
      advanced:
        Building tokenisers: [new tokeniser, fast tokeniser, byte pair, WordPiece, Unigram, normalisation]
        Language tasks: [token classification, question answering, translation, summarisation, language modeling]

  - name: Large language models
    description: >-
      Models trained on vast amounts of text that can write, summarise and answer
      questions. The skill covers using them and building products on them.
    aliases: [LLM, generative AI, GenAI]
    wordings: [prompt engineering, LangChain, ChatGPT, retrieval augmented generation]
    keywords: [ChatGPT, GPT, prompt engineering, retrieval-augmented generation, RAG, LangChain, LlamaIndex, Ollama]
    context: [language, AI, model, prompt, chatbot, agent, OpenAI, text, Python]
    topics:
      beginner:
        Prompting: [prompt, prompting, ChatGPT]
      intermediate:
        Using your own documents: [RAG, retrieval, embedding, vector]
        Agents and tools: [agent, agentic, LangChain, function calling]
      advanced:
        Tuning and evaluation: [fine-tuning, evaluation, evaluating, quantisation, serving]

  - name: Artificial intelligence
    description: >-
      Making computers do things that seem to need intelligence, such as recognising,
      planning and conversing, and judging when that is wise.
    aliases: [AI]
    keywords: [machine learning, deep learning, neural network, large language model, expert system, reinforcement learning]
    topics:
      beginner:
        What AI can do: [what is AI, demystifying, history]
        Learning from data: [introduction to machine learning, classification, prediction]
      intermediate:
        Networks and language: [neural network, neural net, deep learning, LLM, generative, natural language]
        AI at work: [healthcare, clinical, clinic, risk stratification, physiological, diagnosis, pathology, mammography, cardiac imaging]
        Responsible use: [ethics, bias, fairness, regulation, explainable, interpretability, robustness]
      advanced:
        Reasoning about causes: [causal, disease progression, precision medicine]
        Agents and planning: [agent, reinforcement learning, planning]

  - name: Computer vision
    description: >-
      Getting computers to interpret pictures and video, for example to recognise
      objects or measure features in a scan.
    aliases: [image recognition, image processing, image analysis]
    wordings: [OpenCV, object detection]
    keywords: [OpenCV, object detection, image classification, image segmentation, segmenting images, scikit-image, face recognition, facial recognition, OCR, ImageNet, convolutional neural network]
    topics:
      beginner:
        Images as data: [pixel, filter, OpenCV, scikit-image]
      intermediate:
        Recognising images: [classification, convolutional, CNN, OCR, face]
      advanced:
        Locating objects: [object detection, segmentation, tracking, 3D]

  - name: Reinforcement learning
    description: >-
      Training a program to make a series of decisions by rewarding good results. It
      is used in games, robotics and planning treatments.
    aliases: [deep reinforcement learning]
    keywords: [Q-learning, multi-armed bandit, contextual bandit, policy gradient, Markov decision process, OpenAI Gym, RLHF]
    topics:
      beginner:
        Rewards and actions: [reward, bandit, environment, Gym]
      intermediate:
        Learning values: [Q-learning, Markov decision process, value function]
      advanced:
        Learning policies: [policy gradient, deep reinforcement, RLHF, multi-agent]

  - name: Recommender systems
    description: >-
      Systems that suggest films, products or articles to a person from their own past
      choices and those of others.
    aliases: [recommendation systems, recommendation engines, recommender]
    keywords: [collaborative filtering, content-based filtering, recommendation algorithm, recsys, movie recommendation]
    topics:
      beginner:
        Similar people and items: [collaborative filtering, content-based, similarity]
      intermediate:
        Learning tastes: [matrix factorisation, embedding, ranking]
      advanced:
        In production: [real time, scale, deep learning, production]

  - name: MLOps
    description: >-
      The practices for putting machine learning models into everyday use and keeping
      them working as data changes.
    aliases: [machine learning operations, machine learning engineering, model deployment]
    wordings: [ML Ops, MLflow, Kubeflow, SageMaker, deploy models, deploying models]
    keywords: [MLflow, Kubeflow, feature store, model serving, model monitoring, experiment tracking, data drift, machine learning in production, ML pipeline, machine learning pipeline]
    topics:
      beginner:
        Tracking experiments: [tracking, MLflow, versioning, reproducible]
      intermediate:
        Pipelines and serving: [pipeline, serving, deploying, Kubeflow]
      advanced:
        Monitoring: [monitoring, drift, feature store]

  - name: Predictive modelling
    description: Building models from past data that say what is likely to happen next.
    aliases: [predictive analytics, predictive models]
    wordings: [prediction models, predictive analysis]
    keywords: [logistic regression, random forest, regression tree]
    topics:
      beginner:
        From question to data: [building the dataset, expert assessment, risk factor, Framingham heart study, missing data]
        Predicting a number: [linear regression]
        Predicting yes or no: [logistic regression, classification, thresholding]
        Testing a model: [ROC, validating, test set, baseline]
      intermediate:
        Trees and forests: [tree, regression tree, random forest, boosting]
        Tuning: [cross-validation, hyperparameter, CP parameter]
        Forecasting: [forecasting, time series]
      advanced:
        Calibration and uncertainty: [calibration, uncertainty, conformal, survival]
        Models in use: [production, deployment, drift, predictive maintenance]

  - name: Feature engineering
    description: Turning raw data into inputs from which a model can learn.
    aliases: [feature selection]
    wordings: [feature extraction]

  - name: Anomaly detection
    description: Finding the records or events that do not fit the usual pattern.
    aliases: [outlier detection]

  - name: Speech recognition
    description: Turning spoken language into text by computer.
    aliases: [speech to text]
