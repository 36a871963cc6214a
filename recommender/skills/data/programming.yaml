# Model-written.
field: Programming
skills:
  - name: Python
    description: >-
      A general-purpose programming language that is easy to read and often learnt
      first. It is used for automating tasks, analysing data and building websites.
    aliases: [Python language, Python programming, Python 3, Python3]
    keywords: [CPython, pythonic, asyncio, list comprehension, metaclass, dataclass, itertools, context manager, f-string, mypy, virtualenv, PyPI, dunder]
    topics:
      beginner:
        Getting started: [getting started, install, installing, why program, what is computation, shell]
        Variables and expressions: [variable, expression, statement, binding, operator]
        Conditions: [conditional, branching, comparison, boolean]
        Functions: [function, argument, decomposition]
        Loops: [loop, iteration]
        Strings: [string, f-string, string manipulation]
        Files: [reading files, file handling, file processing, exercise 7.1, files and directories, pathlib]
        Lists: [list, mutability]
        Dictionaries and tuples: [dictionary, dictionaries, dict, tuple]
      intermediate:
        Errors and testing: [exception, error, debugging, testing, assertion]
        Regular expressions: [regular expression, regex]
        Web data: [network programming, web service, JSON, HTTP, scraping]
        Classes and objects: [class, classes, object oriented, inheritance, method, subclass]
        Working with databases: [database, PostgreSQL, SQLite, data visualisation]
        Recursion and efficiency: [recursion, program efficiency, searching and sorting]
        Generators and decorators: [generator, iterator, comprehension, list comprehension, decorator, context manager]
        Packages and type hints: [packaging, module, virtual environment, type hint, typing, mypy]
      advanced:
        Concurrency: [asyncio, async, concurrency, threading, multiprocessing, GIL]
        Metaprogramming: [metaclass, metaclasses, descriptor, metaprogramming, AST]
        Internals and performance: [CPython, bytecode, garbage collection, profiling, C extension, JIT]

  - name: R
    description: >-
      A programming language made for statistics. Analysts and researchers use it to
      explore data, fit models and draw charts.
    aliases: [R language, R programming, GNU R, rstats]
    wordings: [RStudio, R Studio, tidyverse, dplyr, R Shiny, RShiny]
    cased: [R]
    keywords: [ggplot2, dplyr, tidyverse, RStudio, R Markdown, CRAN, rpy2, tidyr, rstats]
    context: [data frame, statistics, statistical, regression, analytics, data analysis, data science, ggplot, Shiny]
    topics:
      beginner:
        Getting started: [getting started, install, console, why R]
        Vectors and data frames: [vector, data frame]
        Loading data: [loading, reading, CSV, data file]
        Summarising data: [summary, summary statistics, summary table, data analysis]
        First plots: [plot, histogram, boxplot, scatterplot]
        Scripts: [script, saving]
      intermediate:
        Reshaping data: [dplyr, tidyr, tidyverse, merging]
        Linear regression: [linear regression, prediction]
        Logistic regression: [logistic regression, ROC]
        Trees and clusters: [tree, CART, random forest, clustering]
        Text: [text analytics, bag of words, pre-processing]
        Plotting with ggplot2: [ggplot, ggplot2, visualisation, heatmap]
      advanced:
        Reports and apps: [R Markdown, Shiny, Quarto]
        Packages and other languages: [package, CRAN, Rcpp, rpy2, reticulate]

  - name: JavaScript
    description: >-
      The programming language that runs in web browsers. It makes pages interactive
      and can also run on servers.
    aliases: [JS, ECMAScript, JavaScript programming]
    wordings: [Java Script, jQuery, ES6]
    keywords: [Node.js, NodeJS, ES6, jQuery, npm, TypeScript]
    topics:
      beginner:
        Language essentials: [syntax, variable, function, array]
        Working with the page: [DOM, event, browser, jQuery]
      intermediate:
        Asynchronous code: [promise, async, AJAX, fetch]
        Frameworks: [React, Vue, Angular, framework]
      advanced:
        Types and tooling: [TypeScript, webpack, bundler, WebAssembly]

  - name: Java
    description: >-
      An object-oriented programming language widely used for large business systems
      and Android apps.
    aliases: [Java language, Java programming]
    wordings: [J2EE, Java EE, JEE, Java8]
    keywords: [JDK, OpenJDK, JUnit, JVM internals]
    topics:
      beginner:
        Language essentials: [syntax, variable, loop]
        Classes and objects: [class, classes, inheritance, interface]
      intermediate:
        Collections and build tools: [collection, generics, Maven, Gradle]
      advanced:
        The virtual machine: [JVM, bytecode, garbage collection, Jython]

  - name: "C++"
    description: >-
      A compiled programming language that gives close control over memory and speed.
      It is used for games, devices and scientific software.
    aliases: [cpp, C plus plus, C++ programming]
    keywords: [standard template library, RAII, modern C++]
    topics:
      beginner:
        Language essentials: [syntax, variable, function, compiler]
      intermediate:
        Classes and memory: [class, classes, pointer, RAII]
        Calling from other languages: [binding, pybind11, extension, wrapping, SWIG]
      advanced:
        Templates: [template, metaprogramming]

  - name: Rust
    description: >-
      A compiled programming language that catches memory mistakes before a program
      runs. It is used where software must be both fast and reliable.
    aliases: [Rust language, Rust programming, rustlang]
    cased: [Rust]
    keywords: [PyO3, borrow checker, maturin, rustlang, Rustacean]
    context: [programming, language, Python, compiler, cargo, crate, memory, extension, performance]
    topics:
      beginner:
        Getting started: [getting started, cargo, syntax]
        Ownership: [ownership, borrowing, borrow checker]
      intermediate:
        Traits and errors: [trait, enum, error handling]
        Calling from other languages: [PyO3, extension, binding, maturin, FFI]
      advanced:
        Concurrency and unsafe code: [async, concurrency, unsafe, macro]

  - name: Go
    description: >-
      A small compiled programming language with concurrency built in. It is popular
      for network services and cloud tools.
    aliases: [Golang, Go language, Go programming]
    cased: [Go]
    keywords: [golang, goroutine, gofmt, cgo]
    context: [gopher, statically typed, compiled language, Rob Pike]
    topics:
      beginner:
        Language essentials: [getting started, syntax, slice, struct]
      intermediate:
        Interfaces and modules: [interface, module, error handling]
        Concurrency: [goroutine, channel, concurrency]
      advanced:
        Performance and other languages: [cgo, profiling, extension]

  - name: Object-oriented programming
    description: >-
      A way of organising programs around objects that hold both data and behaviour.
      It helps keep larger programs understandable.
    aliases: [OOP, object orientation, object-oriented design]
    wordings: [object oriented, OOD, OOAD]
    keywords: [object oriented, multiple inheritance, subclassing, polymorphism, SOLID principles, class inheritance, classes and inheritance, method resolution order]
    topics:
      beginner:
        Classes and objects: [class, classes, instance, method]
        Inheritance: [inheritance, subclass, subclassing, polymorphism]
      intermediate:
        Designing with objects: [composition, SOLID, design pattern, encapsulation]
      advanced:
        Customising classes: [metaclass, metaclasses, multiple inheritance, mixin, descriptor]

  - name: Functional programming
    description: >-
      A style of programming that builds programs from functions that avoid changing
      shared data, which makes them easier to test and reason about.
    aliases: [functional style]
    keywords: [monad, higher-order function, pure function, currying, lambda calculus, functor]
    topics:
      beginner:
        Functions as values: [lambda, map, filter, higher-order function]
      intermediate:
        Purity and immutability: [pure function, immutable, immutability, side effect, currying]
      advanced:
        Theory: [monad, functor, lambda calculus, category theory]

  - name: Concurrency
    description: >-
      Writing programs that work on several things at once. It keeps servers
      responsive and puts every processor core to use.
    aliases: [concurrent programming, asynchronous programming, parallel programming]
    wordings: [multithreading, multi-threading, multithreaded, multi-threaded]
    keywords: [asyncio, multithreading, multiprocessing, coroutine, async await, event loop, global interpreter lock, parallel computing, threading]
    topics:
      beginner:
        Threads and processes: [thread, threading, multithreading, multiprocessing]
      intermediate:
        Asynchronous code: [async, asyncio, await, coroutine, event loop]
        Sharing data safely: [lock, race condition, deadlock, queue]
      advanced:
        Under the bonnet: [GIL, global interpreter lock, free threading, subinterpreter, structured concurrency]

  - name: Regular expressions
    description: >-
      A compact notation for describing patterns in text. It is used to search, check
      and extract text in most languages and editors.
    aliases: [regex, regexp, regexes]
    keywords: [re module, grep, lookahead assertion, capture group]
    topics:
      beginner:
        Matching text: [matching, search, character class, wildcard]
      intermediate:
        Extracting text: [group, extracting, greedy, substitution]
      advanced:
        Engines and performance: [engine, backtracking, automata, performance, lookahead]

  - name: Software testing
    description: >-
      Checking that software does what it should, usually with tests that run
      automatically. It lets a team change code with confidence.
    aliases: [unit testing, automated testing, test automation]
    wordings: [unit tests, test driven development, TDD, integration testing, regression testing, test cases, test plans, test scripts, system testing, functional testing, QA testing, JUnit, pytest, manual testing, performance testing, load testing, regression tests]
    keywords: [pytest, unittest, unit test, test-driven development, TDD, property-based testing, mutation testing, integration test, integration testing, test suite, test coverage, Selenium, glass box testing, writing tests, flaky test]
    topics:
      beginner:
        First tests: [unit test, unit testing, unittest, assertion, black box]
        Test runners: [pytest, fixture]
        Test-driven development: [TDD, test driven]
      intermediate:
        Mocks: [mock, mocking, patch]
        Whole-system tests: [integration, end to end, Selenium, Playwright, BDD]
        Healthy test suites: [coverage, flaky, tox, test suite]
      advanced:
        Generated tests: [property based, mutation, fuzzing, Hypothesis]

  - name: Git
    description: >-
      A tool that records every change to a set of files. Teams use it to work on the
      same code and to go back to earlier versions.
    aliases: [version control, source control, git version control]
    wordings: [GitHub, GitLab, Bitbucket, SVN, Subversion]
    keywords: [pull request, merge conflict, rebase, gitflow, rebasing]
    topics:
      beginner:
        Saving changes: [commit, repository, clone]
        Branches: [branch, branches, branching, merge]
      intermediate:
        Working with others: [pull request, GitHub, workflow, hook]
      advanced:
        History and internals: [rebase, bisect, internals, reflog]

  - name: Web development
    description: >-
      Building websites and applications that run in a browser, from the pages people
      see to the server behind them.
    aliases: [web programming, web dev]
    wordings: [web applications, front-end development, frontend development, full stack, web technologies]
    keywords: [HTML, CSS, web framework, web application, web app, htmx, WSGI, ASGI, WebSocket, frontend development]
    topics:
      beginner:
        Pages and styles: [HTML, CSS]
        Requests and responses: [HTTP, request, routing, template]
      intermediate:
        Interactive pages: [JavaScript, htmx, frontend, WebSocket]
        Going live: [deploy, deploying, deployment, WSGI, ASGI]
      advanced:
        Scale and security: [scaling, caching, performance, security]

  - name: Django
    description: >-
      A Python framework for building database-backed websites, with sign-in, forms
      and an admin site included.
    aliases: [Django framework]
    keywords: [DRF, QuerySet, GeoDjango, ModelForm]
    topics:
      beginner:
        A first site: [getting started, first app, first website, project structure]
        Models and views: [model, view, URL, template]
        Forms and the admin: [form, admin]
      intermediate:
        Queries and migrations: [ORM, QuerySet, migration]
        APIs and sign-in: [REST, API, authentication, permission]
        Testing and deployment: [testing, deploy, deploying, deployment]
      advanced:
        Scale and internals: [scaling, performance, async, channels, internals, multi-tenant]

  - name: Flask
    description: >-
      A small Python framework for websites and APIs that leaves the choice of
      database and other parts to you.
    aliases: [Flask framework, Python Flask]
    keywords: [Werkzeug, Flask-SQLAlchemy, Flask app, Flask application]
    context: [Python, web, API, app, application, framework, Django, REST]
    topics:
      beginner:
        A first app: [getting started, route, template, Jinja]
      intermediate:
        Databases and APIs: [SQLAlchemy, database, REST, API]
        Larger apps: [blueprint, extension, testing, authentication]
      advanced:
        Running in production: [deploy, deploying, scaling, production, microservice]

  - name: Web APIs
    description: >-
      Interfaces through which programs exchange data over the web. They connect apps
      to servers and services to each other.
    aliases: [REST API, API design, API development, RESTful API]
    wordings: [API, REST, RESTful, web services, SOAP, RESTful services]
    cased: [REST, SOAP]
    keywords: [RESTful, GraphQL, OpenAPI, FastAPI, gRPC, REST framework, HTTP API, using web services, Swagger, webhook]
    topics:
      beginner:
        What a web service is: [web services part 1, SOA, service oriented, what is an API]
        Data formats: [JSON, XML]
        Calling an API: [HTTP, request, client, consuming, GeoJSON, opengeo]
      intermediate:
        Building an API: [FastAPI, REST framework, endpoint, building, RESTful]
        Describing and securing: [OpenAPI, Swagger, authentication, OAuth]
        Testing an API: [testing, mocking, contract]
      advanced:
        Other styles and scale: [GraphQL, gRPC, versioning, rate limiting, hypermedia]

  - name: Web scraping
    description: >-
      Collecting data from web pages with a program. It is used when a site offers no
      download or API.
    aliases: [screen scraping, web crawling]
    keywords: [Scrapy, BeautifulSoup, Beautiful Soup, scraping, scraper, web crawler]
    topics:
      beginner:
        Fetching and parsing pages: [HTML, urllib, BeautifulSoup, Beautiful Soup, XPath]
      intermediate:
        Crawling sites: [Scrapy, crawler, spider]
        Pages that need a browser: [Selenium, Playwright, headless, JavaScript]
      advanced:
        Crawling at scale: [scale, distributed, large scale]

  - name: Software development
    description: Designing, writing and maintaining programs as part of a team.
    aliases: [software engineering]
    wordings: [SDLC, software development life cycle, software development lifecycle, application development, computer programming, programming skills, coding skills]
    context: [SDLC, development life cycle, development lifecycle]

  - name: C
    description: A small, fast language for operating systems and devices.
    aliases: [C programming, C language, ANSI C]
    cased: [C]
    context: [pointer, malloc, gcc]

  - name: C#
    description: Microsoft's main language for .NET applications.
    aliases: [C sharp]

  - name: .NET
    description: Microsoft's platform for web, desktop and cloud applications.
    aliases: [ASP.NET, .NET Core, dot net]
    wordings: [.NET Framework, VB.NET, Entity Framework, ADO.NET]
    context: [Entity Framework, Blazor, NuGet]

  - name: TypeScript
    description: JavaScript with static types.

  - name: Scala
    description: A language for the Java platform that mixes objects and functions.

  - name: Kotlin
    description: A concise language for Android and the Java platform.

  - name: Swift
    description: Apple's language for iPhone and Mac apps.
    wordings: [SwiftUI, Objective-C]
    cased: [Swift]
    context: [Xcode, SwiftUI]

  - name: PHP
    description: A scripting language for websites.
    wordings: [Laravel, Symfony]
    context: [Laravel, Symfony, MySQL, PHP tutorial]

  - name: Ruby
    description: A dynamic language best known for the Rails web framework.
    aliases: [Ruby on Rails]
    wordings: [Rails]
    cased: [Ruby, Rails]

  - name: Perl
    description: A scripting language that is strong at text processing.

  - name: Julia
    description: A fast language for numerical and scientific computing.
    cased: [Julia]
    context: [JuliaLang, Julia language, multiple dispatch]

  - name: COBOL
    description: The language of many banking and government mainframe systems.
    wordings: [JCL, CICS]
    context: [JCL, CICS]

  - name: Shell scripting
    description: Automating tasks with command-line scripts.
    aliases: [Bash]
    wordings: [shell scripts, Shell, Unix shell, command line]
    cased: [Shell]
    context: [shell script, grep, sed, awk]

  - name: PowerShell
    description: Microsoft's shell and scripting language for administration.

  - name: HTML and CSS
    description: The languages that give web pages their structure and look.
    aliases: [HTML, CSS]
    wordings: [HTML5, CSS3, Sass, SCSS, Bootstrap, Tailwind, responsive design]
    cased: [Bootstrap]

  - name: React
    description: A JavaScript library for building user interfaces.
    aliases: [React.js, ReactJS]
    wordings: [Redux, Next.js]
    cased: [React]
    context: [JavaScript, frontend, front-end, JSX]

  - name: Angular
    description: A TypeScript framework for web applications.
    aliases: [AngularJS]
    wordings: [Angular.js]
    cased: [Angular]
    context: [JavaScript, TypeScript, frontend]

  - name: Vue.js
    description: A JavaScript framework for building user interfaces.
    aliases: [VueJS]
    wordings: [Vue]

  - name: Node.js
    description: A runtime for JavaScript on servers.
    aliases: [NodeJS]
    wordings: [Node, Express.js]
    cased: [Node]
    context: [Express.js, event loop, server-side JavaScript]

  - name: Spring Framework
    description: The most used framework for Java services.
    aliases: [Spring Boot]
    wordings: [Spring, SpringBoot, Spring MVC, Hibernate]
    cased: [Spring, Hibernate]

  - name: GraphQL
    description: A query language with which clients ask an API for just the data that they need.

  - name: JSON and XML
    description: The text formats in which programs exchange structured data.
    aliases: [JSON, XML]
    wordings: [XSLT]

  - name: Microservices
    description: Building a system as small services that are deployed apart.
    wordings: [micro services, service oriented architecture, SOA]

  - name: Distributed systems
    description: Making many computers work as one despite delays and failures.
    keywords: [Paxos, consensus algorithm]

  - name: Mobile development
    description: Building apps for phones and tablets.
    aliases: [mobile app development, Android development, iOS development]
    wordings: [Android, iOS, React Native, Flutter, Xamarin]
    cased: [Flutter]
    keywords: [Kivy, Android app, mobile app]

  - name: Embedded systems
    description: Programming the small computers inside devices.
    aliases: [embedded software]
    wordings: [firmware, microcontrollers, RTOS]
    keywords: [microcontroller, MicroPython, CircuitPython, Arduino]

  - name: Game development
    description: Designing and programming video games.
    wordings: [Unity, Unreal Engine, game design]
    cased: [Unity]
    keywords: [Pygame, game engine]

  - name: Debugging
    description: Finding out why a program misbehaves, and mending it.
    wordings: [debug]
    keywords: [debugger, pdb]

  - name: Code review
    description: Reading others' changes to catch faults and share knowledge.
    wordings: [review code, reviewing code]

  - name: Selenium
    description: A tool that drives web browsers for automated tests.
    wordings: [WebDriver]

  - name: WordPress
    description: A system for building and editing websites.

  - name: Blockchain
    description: Shared ledgers and the smart contracts that run on them.
    wordings: [smart contracts, Solidity, Ethereum]

  - name: Robotic process automation
    description: Software robots that do repetitive office tasks.
    wordings: [RPA, UiPath, Blue Prism, Automation Anywhere]

  - name: Microsoft Power Platform
    description: Low-code tools for business apps and workflows.
    wordings: [Power Apps, PowerApps, Power Automate, Power Platform]
