# Model-written.
field: Data
skills:
  - name: SQL
    description: >-
      The language for asking questions of relational databases and changing what they
      hold. Analysts and developers use it daily.
    aliases: [SQL language, Structured Query Language]
    wordings: [T-SQL, TSQL, Transact-SQL, PL/SQL, PLSQL, SQL queries, stored procedures]
    keywords: [SQLite, MySQL, stored procedure, subquery, sub-queries, common table expression, SELECT DISTINCT, inner join, outer join]
    topics:
      beginner:
        Relational databases: [relational database, architecture, history, databases part 1]
        Creating tables: [table, single table, data type]
        Adding and selecting rows: [insert, inserting, select, CRUD, emaildb]
        Keys: [key, primary key, foreign key, database keys]
        Designing tables: [database design, relational database design, normalisation, relationship, complex models]
        Joins: [join, using join, many-to-many, tracks.py, roster]
      intermediate:
        Changing and loading tables: [altering, loading, parsing files, migration, tools and techniques]
        Dates and text: [date, text, regular expression]
        Grouping: [group by, distinct, aggregate]
        Subqueries: [subquery, subqueries, sub-queries, sub query]
        Transactions: [transaction, concurrency]
        Stored procedures: [stored procedure, trigger]
      advanced:
        Window functions and CTEs: [window function, CTE, common table expression, recursive]
        Indexes and performance: [index, indexes, query plan, performance, optimisation]
        JSON and full-text search: [JSON, JSONB, full text, fulltext, natural language]

  - name: PostgreSQL
    description: >-
      A free, open source relational database. It stores the data behind many websites
      and business systems.
    aliases: [Postgres, psql]
    keywords: [psycopg, psycopg2, PostGIS, JSONB, tsvector, pgvector, asyncpg]
    topics:
      beginner:
        Tables and types: [table, single table, data type]
        Relationships: [relationship, join, key, normalisation]
      intermediate:
        Query techniques: [group by, distinct, transaction, stored procedure, SQL techniques]
        Text: [text, regular expression, character set]
        From a program: [psycopg, psycopg2, Python and PostgreSQL]
        JSON: [JSON, JSONB]
      advanced:
        Indexes and search: [index, indexes, full text, fulltext, GIN, natural language]
        Performance and scale: [performance, replication, partitioning, scaling, database architecture]

  - name: Databases
    description: >-
      Systems that store data so that it can be found and changed safely. Designing
      one well keeps an application correct and quick.
    aliases: [database design, relational databases, DBMS, database systems]
    wordings: [database management, database development, RDBMS, relational database management systems, database technologies, database concepts, database structures, database architecture]
    cased: [databases]
    keywords: [PostgreSQL, Postgres, MySQL, SQLite, NoSQL, MongoDB, foreign key, SQLAlchemy, SQL]
    topics:
      beginner:
        Tables and queries: [table, single table, query, databases part 1, emaildb]
        Keys and relationships: [key, foreign key, relationship, complex models]
        Designing a database: [database design, normalisation, data modelling]
        Joining tables: [join, using join, many-to-many, tracks.py, roster]
      intermediate:
        SQL techniques: [SQL techniques, group by, subquery, stored procedure]
        Transactions: [transaction, concurrency, locking]
        Text and indexes: [index, indexes, text in PostgreSQL, fulltext, full text, natural language]
        From a program: [ORM, SQLAlchemy, migration, Python and PostgreSQL]
        Documents and other models: [NoSQL, MongoDB, graph database, Redis, JSON]
      advanced:
        Scaling: [scaling, sharding, replication, distributed, ACID, database architecture]
        Key-value stores and storage: [key-value, Deno KV, B-tree, storage engine]
        Backup and recovery: [backup, recovery, high availability, failover]

  - name: Data analysis
    description: >-
      Examining data to answer questions and support decisions. It runs from loading
      and summarising a table to modelling it and explaining the result.
    aliases: [data analytics, analysing data]
    wordings: [analyse data, data analyses, analysis of data, quantitative analysis, exploratory analysis, advanced analytics, analytics, interpret data, interpreting data, data interpretation, analyse large datasets, analyse large data sets, analyse complex data, ad hoc analysis, ad hoc analyses, business analytics, EDA]
    cased: [analytics]
    keywords: [exploratory analysis, pandas, descriptive statistics, working with data, pivot table, data exploration, summary statistics, experimental data, analytics]
    topics:
      beginner:
        Loading data: [loading, CSV, data file, getting started, working with data]
        Tables of data: [data frame, dataframe, pandas, spreadsheet]
        Averages: [mean, median, average, central tendency, summary, descriptive statistics]
        Spread: [variance, standard deviation, range, box-and-whisker, box and whisker plot, sample variance]
        Exploring: [exploratory, exploration, EDA, understanding food]
        Charts: [plot, chart, histogram]
      intermediate:
        Cleaning: [cleaning, wrangling, missing data, tidy data]
        Grouping and joining: [groupby, pivot, merge, aggregation]
        Regression: [regression, correlation, experimental data]
        Classifying and clustering: [tree, classification, clustering, logistic regression, regression tree]
        Text and time: [text analytics, time series]
        Showing results: [visualisation, dashboard, storytelling]
      advanced:
        Optimising decisions: [linear optimisation, integer optimisation]
        Cause and effect: [causal, Bayesian]
        Large data sets: [big data, at scale, distributed, Dask]

  - name: Data science
    description: >-
      Combining programming, statistics and subject knowledge to learn from data and
      make predictions.
    aliases: [data scientist]
    keywords: [Kaggle, exploratory data analysis, predictive modelling, predictive analytics, feature engineering]
    topics:
      beginner:
        Tools: [Jupyter, notebook, pandas, getting started]
        Exploring data: [exploratory, visualisation, cleaning]
      intermediate:
        Modelling: [model, prediction, feature engineering, Kaggle]
        Reproducible work: [reproducible, reproducibility, workflow, testing]
      advanced:
        Production and teams: [production, deployment, scale, team]

  - name: Data visualisation
    description: >-
      Showing data as charts and maps so that patterns can be seen and explained to
      others.
    aliases: [data visualization, dataviz, data viz, visualisation]
    wordings: [visualise data, visualising data, dashboards, dashboarding, visual analytics, Matplotlib, ggplot, ggplot2, seaborn, Plotly, D3, D3.js]
    keywords: [Matplotlib, seaborn, ggplot2, ggplot, Plotly, Bokeh, Altair, D3.js, scatter plot, scatterplot, heatmap, visualising data, HoloViews]
    topics:
      beginner:
        Why and what to show: [power of visualisation, what is data visualisation, introduction to visualisation]
        Common charts: [bar chart, line chart, scatter plot, scatterplot, histogram, box-and-whisker]
        Plotting libraries: [Matplotlib, seaborn, ggplot, ggplot2, scatterplots using ggplot]
      intermediate:
        Change over time: [over time, line plot, time series, predictive policing]
        Maps: [map, geographical, geodata, heatmap, OpenGeo]
        Clear design: [colour, color, design, storytelling, perception, the bad and the ugly, pie chart, bar charts in R]
        Networks and text: [page rank, network, Gmane, word cloud]
        Interactive charts: [interactive, dashboard, Plotly, Bokeh, Altair]
      advanced:
        Large and 3D data: [3D, Datashader, GPU, large data]
        Many dimensions and uncertainty: [high-dimensional, t-SNE, UMAP, uncertainty]

  - name: Data cleaning
    description: >-
      Finding and fixing missing, duplicated or inconsistent values so that data can
      be trusted in an analysis.
    aliases: [data cleansing, data wrangling, data munging, data preparation]
    wordings: [data manipulation, clean data, cleaning data, cleanse data, manipulate data, manipulating data, data preprocessing, data scrubbing, data transformation]
    keywords: [messy data, dirty data, missing data, missing values, cleaning data, tidy data, record linkage, entity resolution, imputation, OpenRefine, data preprocessing, data quality]
    topics:
      beginner:
        Messy tables: [messy, dirty, tidy, pandas]
        Missing values: [missing, imputation]
      intermediate:
        Checking quality: [validation, quality, outlier]
      advanced:
        Matching records: [deduplication, record linkage, entity resolution, fuzzy]

  - name: Data management
    description: >-
      Organising, documenting and looking after data through its life, so that people
      can find it, trust it and use it lawfully.
    aliases: [data governance, research data management]
    wordings: [master data management, metadata management, data stewardship, data lineage, MDM]
    keywords: [data catalog, data catalogue, data lineage, data quality, data versioning, data version control, data contract, master data, metadata management, data mesh, FAIR data]
    topics:
      beginner:
        Organising data: [storage, metadata, catalog, catalogue, sharing]
      intermediate:
        Quality: [quality, validation, contract]
        Versions and lineage: [versioning, version control, lineage, provenance]
      advanced:
        Governance: [governance, data mesh, compliance, GDPR]

  - name: Data mining
    description: >-
      Searching large collections of data for useful patterns, such as groups of
      similar customers or unusual transactions.
    aliases: [knowledge discovery, pattern mining]
    wordings: [mine data, mining data]
    keywords: [association rule, frequent itemset, market basket, anomaly detection, outlier detection, cluster analysis, k-means, hierarchical clustering, discovering patterns]
    topics:
      beginner:
        Preparing data: [preprocessing, data preparation, cleaning]
        Finding groups: [clustering, cluster, k-means, segmenting]
      intermediate:
        Finding rules: [association rule, market basket, itemset, decision tree]
        Finding oddities: [anomaly, outlier, fraud]
        Mining text and the web: [text mining, web mining, scraping, social]
      advanced:
        Graphs and streams: [graph, network, stream, streaming]

  - name: Data engineering
    description: >-
      Building the systems that move data from where it is made to where it is
      analysed, reliably and on time.
    keywords: [Apache Airflow, Airflow DAG, dbt, Dagster, data warehouse, data lake, lakehouse, Apache Kafka, data engineer, Apache Beam]
    topics:
      beginner:
        Extracting and loading: [extract, ingestion, Parquet, loading]
      intermediate:
        Scheduling: [Airflow, Dagster, Luigi, Prefect, orchestration]
        Warehouses and lakes: [warehouse, lake, lakehouse, dbt]
      advanced:
        Streaming: [streaming, Kafka, real time, Flink]

  - name: Big data
    description: >-
      Storing and processing data that is too large for one computer, by sharing the
      work across many.
    aliases: [large-scale data processing, big data analytics]
    wordings: [MapReduce, Map Reduce, distributed computing]
    keywords: [Hadoop, MapReduce, PySpark, Apache Spark, Dask, HDFS, petabyte, terabyte, Apache Flink, BigQuery, distributed data processing]
    topics:
      beginner:
        Splitting up the work: [MapReduce, map reduce, Hadoop]
      intermediate:
        Processing engines: [Spark, PySpark, Dask, BigQuery]
        Storage: [HDFS, Parquet, data lake, Arrow]
      advanced:
        Streams and tuning: [streaming, Kafka, Flink, performance, petabyte]

  - name: Apache Hadoop
    description: >-
      An open source system that stores very large files across a cluster of computers
      and processes them in batches.
    aliases: [Hadoop]
    wordings: [HDFS, HBase, Cloudera, Sqoop, Oozie, Impala, Pig]
    cased: [Impala, Pig]
    keywords: [HDFS, MapReduce, mrjob, HBase, Pydoop]
    topics:
      beginner:
        Storing files: [HDFS, file system]
        Batch jobs: [MapReduce, map reduce, mrjob]
      intermediate:
        Related tools: [Hive, Pig, HBase, Spark]
      advanced:
        Running a cluster: [YARN, cluster, tuning]

  - name: Apache Hive
    description: >-
      A data warehouse tool that lets you query very large files in Hadoop or cloud
      storage with a form of SQL.
    aliases: [Hive]
    wordings: [HiveQL]
    cased: [Hive]
    keywords: [HiveQL, Hive metastore, PyHive, HiveServer2]
    context: [Hadoop, SQL, HDFS, Spark, big data, warehouse, Presto, Impala]
    topics:
      beginner:
        Tables and queries: [table, query, HiveQL]
      intermediate:
        Organising storage: [partition, bucket, metastore, ORC]
      advanced:
        Extending and tuning: [UDF, tuning, performance]

  - name: Apache Spark
    description: >-
      An engine for processing large data sets across many computers, used for data
      pipelines, SQL queries and machine learning.
    aliases: [Spark, PySpark]
    wordings: [Spark SQL, SparkSQL, MLlib]
    cased: [Spark]
    keywords: [PySpark, Spark SQL, MLlib, Spark Streaming, resilient distributed dataset]
    context: [Apache, Hadoop, cluster, big data, distributed, dataframe, Scala, Databricks, RDD, Dask, SQL, ETL]
    topics:
      beginner:
        Getting started: [getting started, RDD]
        DataFrames and SQL: [dataframe, SQL, pandas]
      intermediate:
        Pipelines and models: [pipeline, ETL, MLlib, machine learning]
        Streaming: [streaming, Kafka]
      advanced:
        Tuning: [performance, tuning, UDF, internals, optimising]

  - name: pandas
    description: >-
      A Python library for working with tables of data: loading, filtering, joining
      and summarising them.
    aliases: [Python pandas, pandas library]
    keywords: [pandas DataFrame, GeoPandas, MultiIndex, read_csv]
    topics:
      beginner:
        Loading and selecting: [dataframe, series, CSV, indexing, selecting]
        Cleaning: [cleaning, missing, wrangling]
      intermediate:
        Grouping and reshaping: [groupby, merge, pivot, MultiIndex]
        Dates: [time series, datetime]
      advanced:
        Speed and extensions: [performance, faster, memory, Arrow, extension array, internals]

  - name: NumPy
    description: >-
      A Python library for fast calculation on arrays of numbers. Most scientific
      Python tools are built on it.
    aliases: [numerical Python]
    wordings: [SciPy]
    keywords: [ndarray, ufunc, array broadcasting, array programming]
    topics:
      beginner:
        Arrays: [array, indexing, slicing]
      intermediate:
        Whole-array calculation: [broadcasting, vectorisation, ufunc, linear algebra]
      advanced:
        Speed and internals: [performance, Numba, Cython, dtype, stride, GPU]

  - name: Jupyter
    description: >-
      Notebooks that mix code, results and notes in one document. They are used for
      exploring data, teaching and sharing research.
    aliases: [Jupyter Notebook, JupyterLab, IPython notebook]
    keywords: [JupyterHub, ipywidgets, nbconvert, JupyterLite, IPython]
    topics:
      beginner:
        Using notebooks: [getting started, cell, markdown, magic]
      intermediate:
        Widgets and sharing: [widget, ipywidgets, dashboard, Voila, reproducible]
      advanced:
        Extending and hosting: [extension, kernel, JupyterHub, production]

  - name: Time series
    description: >-
      Analysing measurements taken over time, to find trends and seasons and to
      predict what comes next.
    aliases: [time series analysis, time series forecasting, timeseries]
    wordings: [ARIMA]
    keywords: [ARIMA, sktime, exponential smoothing, autocorrelation, seasonality, Kalman filter]
    topics:
      beginner:
        Trends and seasons: [trend, seasonality, resampling, pandas]
      intermediate:
        Forecasting models: [ARIMA, Prophet, exponential smoothing, sktime]
        Unusual events: [anomaly, change point]
      advanced:
        Probabilistic and neural models: [Bayesian, probabilistic, deep learning, LSTM, state space]

  - name: Geospatial analysis
    description: >-
      Working with data about places. It is used to make maps and to answer questions
      about distance, land use and movement.
    aliases: [GIS, geographic information systems, geospatial, spatial analysis]
    wordings: [ArcGIS, QGIS, spatial data, remote sensing]
    keywords: [GeoPandas, PostGIS, QGIS, ArcGIS, OpenStreetMap, GDAL, spatial data, remote sensing, satellite imagery, geocoding]
    topics:
      beginner:
        Maps and coordinates: [map, mapping, coordinate, geocoding]
      intermediate:
        Shapes and queries: [GeoPandas, PostGIS, vector, OpenStreetMap]
      advanced:
        Images of the Earth: [raster, satellite, remote sensing]

  - name: Excel
    description: >-
      Microsoft's spreadsheet program, used in most offices for calculations, lists,
      budgets and charts.
    aliases: [Microsoft Excel, MS Excel]
    wordings: [VLOOKUP, v-lookup, pivot tables, Google Sheets, Excel spreadsheets, spreadsheets]
    cased: [Excel]
    keywords: [VLOOKUP, XLOOKUP, SUMIF, conditional formatting]
    context: [Microsoft Office, Office 365, Microsoft 365, pivot table, workbook, Excel formula, Excel tutorial, Excel basics, Excel for beginners]
    topics:
      beginner:
        Cells and formulas: [cell, formula, formatting, chart]
      intermediate:
        Lookups and pivot tables: [VLOOKUP, XLOOKUP, pivot, solver]
      advanced:
        Automation: [macro, VBA, openpyxl, xlwings, Python]

  - name: Tableau
    description: >-
      A commercial tool for building interactive charts and dashboards by dragging and
      dropping, with little or no code.
    aliases: [Tableau Desktop, Tableau Public]
    keywords: [Tableau Prep, Tableau Server]
    context: [Tableau dashboard, Tableau tutorial, Tableau for beginners, calculated field, worksheet]
    topics:
      beginner:
        First charts: [connecting, chart, worksheet]
      intermediate:
        Dashboards: [dashboard, filter, calculated field]
      advanced:
        Calculations and extensions: [level of detail, table calculation, TabPy]

  - name: Power BI
    description: >-
      Microsoft's tool for combining business data from several sources and sharing it
      as interactive reports.
    aliases: [PowerBI, Microsoft Power BI]
    wordings: [Power Query, DAX]
    keywords: [Power Query, Power Pivot, DAX formula, DAX measure]
    context: [Power BI Desktop, Power BI dashboard, Power BI report, Power BI tutorial, Power BI for beginners]
    topics:
      beginner:
        First reports: [report, importing, chart]
      intermediate:
        Shaping data: [Power Query, data model, relationship]
      advanced:
        Calculations and sharing: [DAX, measure, row-level security]

  - name: SAS
    description: >-
      A commercial system for managing and analysing data, common in clinical trials,
      banks and government.
    aliases: [SAS programming, SAS language, Base SAS]
    wordings: [SAS Enterprise Guide, SAS Enterprise Miner]
    cased: [SAS]
    keywords: [PROC SQL, SAS Studio, SAS Viya, SASPy, SAS macro]
    context: [statistics, statistical, analytics, SPSS, Stata, clinical trial, data step]
    topics:
      beginner:
        Reading data: [data step, importing, library]
      intermediate:
        Procedures: [proc, report, regression]
      advanced:
        Macros: [macro, automation]

  - name: ETL
    description: >-
      Building pipelines that extract data from its sources, transform it and load it
      where it is used.
    aliases: [data pipelines, extract transform load]
    wordings: [ELT, data integration, data ingestion]
    keywords: [Apache Airflow, Dagster]

  - name: Data warehousing
    description: >-
      Designing and running central stores of an organisation's data for reporting and
      analysis.
    aliases: [data warehouse]
    wordings: [data lakes, data marts, lakehouse, EDW, OLAP]
    keywords: [star schema, lakehouse, data lake]

  - name: Data modelling
    description: Describing the entities, relationships and schemas in which data is kept.
    wordings: [data models, dimensional modelling, schema design, star schema, entity relationship diagrams, data architecture]
    keywords: [database design, relational design]

  - name: Data quality
    description: >-
      Checking that data is accurate, complete and consistent, and mending it when it is
      not.
    wordings: [data validation, data integrity, data accuracy, data profiling, validate data, quality of data]
    keywords: [dirty data, bad data]

  - name: Data collection
    description: Gathering data in a planned way from people, instruments or systems.
    wordings: [collect data, collecting data, data gathering, gather data, data acquisition, data extraction, collection of data]
    context: [survey, questionnaire, sampling]

  - name: Business intelligence
    description: Turning company data into measures and reports that guide decisions.
    wordings: [BI, BI tools]
    cased: [BI]
    keywords: [Apache Superset]
    context: [dashboard, KPI]

  - name: Reporting
    description: Producing regular and one-off reports that tell managers how things stand.
    wordings: [ad hoc reports, ad hoc reporting, report development, create reports, creating reports, prepare reports, preparing reports, generate reports, develop reports, developing reports, produce reports, build reports, management reporting, reports and dashboards, dashboards and reports, reporting tools]
    cased: [reporting]
    context: [business intelligence, KPI, business report]

  - name: MySQL
    description: An open source relational database that is common behind websites.
    aliases: [MariaDB]

  - name: SQL Server
    description: Microsoft's relational database and its reporting and integration services.
    aliases: [Microsoft SQL Server, MSSQL]
    wordings: [MS SQL, MS SQL Server, SSIS, SSRS, SSAS, SSMS, SQL Server Reporting Services, SQL Server Integration Services, SQL Server Management Studio]
    context: [T-SQL, Management Studio, SSIS]

  - name: Oracle Database
    description: Oracle's relational database, used by many large organisations.
    wordings: [Oracle, Oracle SQL, Oracle DB]
    cased: [Oracle]

  - name: NoSQL
    description: Databases that keep documents, keys or wide columns instead of tables.
    wordings: [non-relational databases, DynamoDB, Couchbase, CouchDB]
    keywords: [MongoDB, CouchDB, DynamoDB]

  - name: MongoDB
    description: A database that stores JSON-like documents.
    aliases: [Mongo]
    keywords: [PyMongo]

  - name: Apache Cassandra
    description: A distributed database built for heavy writing across many machines.
    aliases: [Cassandra]

  - name: Redis
    description: An in-memory store used for caches, queues and counters.

  - name: Elasticsearch
    description: A search engine for text and logs.
    aliases: [Elastic Search, OpenSearch]
    wordings: [ELK]

  - name: Graph databases
    description: Storing and querying data as nodes and the links between them.
    aliases: [Neo4j]
    wordings: [knowledge graphs, SPARQL]

  - name: Database administration
    description: Installing, tuning, securing and backing up database servers.
    wordings: [query optimisation, database tuning, database performance, query tuning]

  - name: Snowflake
    description: A cloud data warehouse queried with SQL.
    cased: [Snowflake]
    context: [warehouse, SQL, Snowpark]

  - name: Amazon Redshift
    description: Amazon's cloud data warehouse.
    wordings: [Redshift, AWS Redshift]

  - name: BigQuery
    description: Google's cloud data warehouse.
    aliases: [Google BigQuery]
    wordings: [Big Query]

  - name: Teradata
    description: A parallel database for large data warehouses.

  - name: Databricks
    description: A cloud platform for data engineering and machine learning on Spark.
    wordings: [Delta Lake]

  - name: Apache Kafka
    description: A distributed log that carries streams of events between systems.
    aliases: [Kafka]

  - name: Apache Airflow
    description: A tool that schedules and watches data workflows written in Python.
    aliases: [Airflow]

  - name: Stream processing
    description: Computing on data continuously as it arrives.
    wordings: [streaming data, data streaming, Flink, Kinesis, Spark Streaming]
    keywords: [Apache Flink]

  - name: dbt
    description: A tool for building and testing warehouse tables with SQL.
    aliases: [data build tool]
    cased: [dbt]

  - name: Informatica
    description: A commercial suite for moving and cleaning data.
    context: [ETL, PowerCenter]

  - name: Talend
    description: A graphical tool for building data integration jobs.

  - name: Alteryx
    description: A drag-and-drop tool for preparing and analysing data.

  - name: Looker
    description: Google's tool for data models and dashboards.
    wordings: [LookML, Data Studio]

  - name: Qlik
    description: Tools for interactive dashboards and data discovery.
    aliases: [QlikView, Qlik Sense, QlikSense]

  - name: Cognos
    description: IBM's suite for business reports and planning.

  - name: MicroStrategy
    description: An enterprise platform for reports and dashboards.

  - name: SAP BusinessObjects
    description: SAP's suite for reports and ad hoc queries.
    wordings: [Business Objects, BusinessObjects, Crystal Reports]

  - name: SPSS
    description: A statistics package that is common in social and market research.

  - name: Stata
    description: A statistics package that is common in economics and epidemiology.

  - name: Microsoft Access
    description: A desktop database with forms, queries and reports.
    aliases: [MS Access]
    wordings: [Access]
    cased: [Access]
    context: [Jet, accdb]

  - name: VBA
    description: The macro language that automates Excel and other Office programs.
    aliases: [Visual Basic for Applications]
    wordings: [Excel macros, Visual Basic]

  - name: Web analytics
    description: Measuring how people find and use a website or app.
    aliases: [Google Analytics]
    wordings: [Adobe Analytics, Omniture, digital analytics, Mixpanel, GA4, Google Tag Manager]
    context: [visitor, pageview, Matomo]
