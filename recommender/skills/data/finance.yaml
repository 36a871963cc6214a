# Model-written.
field: Finance and economics
skills:
  - name: Finance
    description: >-
      How people, firms and governments raise, lend and invest money, and how they
      weigh return against risk.
    aliases: [finance and capital markets, corporate finance, capital markets]
    wordings: [financial markets, derivatives trading]
    cased: [finance]
    keywords: [compound interest, present value, interest rate, mortgage, stock market, mutual fund, hedge fund, financial statement, Black-Scholes, credit default swap, financial market, capital structure, simple interest, interest basics, annual percentage rate]
    topics:
      beginner:
        Interest: [compound interest, simple interest, interest basics, real interest rates, price of money]
        Loans and present value: [credit card, loan, present value, personal bankruptcy]
        Housing: [housing, mortgage, renting, home equity, home buying, title insurance]
        Inflation: [inflation, deflation, nominal return, unemployment]
        Tax: [tax, taxes, taxation]
        Financial statements: [accounting, balance sheet, financial statement, depreciation]
      intermediate:
        Shares: [stock, share, valuation, dilution, corporate metrics]
        Raising money: [life of a company, startup, IPO, venture capital]
        Bonds: [bond, yield curve, corporate debt]
        Funds and pensions: [mutual fund, ETF, retirement, life insurance, hedge fund]
        Risk and reward: [risk and reward, investment and consumption, portfolio]
        Banks and money: [banking, central bank, quantitative easing]
        Currencies: [foreign exchange, currency]
      advanced:
        Company deals: [merger, acquisition, leveraged, capital structure, corporate bankruptcy]
        Derivatives: [option, futures contract, swap, derivative, Black-Scholes]
        Financial crises: [credit crisis, bailout, mortgage-backed securities, collateralised debt, debt crisis, Geithner]

  - name: Personal finance
    description: >-
      Managing your own money: borrowing, saving, paying tax, buying a home and
      preparing for retirement.
    aliases: [money management, financial literacy]
    keywords: [compound interest, credit cards and loans, payday loan, personal bankruptcy, personal taxes, retirement account, life insurance, home buying, buying a home, home equity, income tax]
    topics:
      beginner:
        Interest: [interest, rule of 72]
        Borrowing: [credit card, loan, bankruptcy]
      intermediate:
        Homes: [renting, mortgage, home, housing]
        Tax: [tax, taxes]
      advanced:
        Retirement and insurance: [retirement, IRA, pension, insurance]

  - name: Accounting
    description: >-
      Recording what a business earns, spends, owns and owes, and reporting it in
      financial statements.
    aliases: [accountancy, bookkeeping, financial accounting]
    wordings: [accounting principles, cost accounting, management accounting]
    cased: [accounting]
    keywords: [financial statement, income statement, cash flow statement, accrual, double-entry, depreciation and amortisation, accounts payable, accounts receivable, balance sheet, EBITDA]
    context: [ledger, invoice, tax, revenue, profit, expense, financial]
    topics:
      beginner:
        Double entry: [double-entry, debit, ledger, bookkeeping, trial balance]
        Cash and accruals: [cash accounting, accrual]
        The balance sheet: [balance sheet, fair value, financial statement]
        The income statement: [income statement, profit and loss]
        Cash flow: [cash flow statement, accounts payable, accounts receivable]
      intermediate:
        Spreading costs: [depreciation, amortisation]
        Stock and costing: [inventory, costing, cost of goods]
        Closing the books: [reconciliation, month end, year end]
      advanced:
        Reading company accounts: [EBITDA, capital structure, valuation]
        Groups and standards: [consolidation, IFRS, GAAP]

  - name: Investing
    description: >-
      Putting money into shares, bonds and funds in the hope of a return, and
      understanding the risks involved.
    aliases: [investment, investment management, stocks and bonds]
    wordings: [asset management, wealth management, fixed income]
    cased: [investment]
    keywords: [stock market, mutual fund, hedge fund, ETF, investment vehicle, portfolio optimisation, algorithmic trading, short selling, call option, put option, futures contract, dividend, yield curve]
    context: [stock, portfolio, finance, financial, trading, investor, equity]
    topics:
      beginner:
        Shares: [stock, share, dividend]
        Bonds: [bond, yield, treasury]
        Funds: [mutual fund, ETF, retirement]
      intermediate:
        Valuing companies: [valuation, earnings, capital structure, dilution]
        Portfolios: [portfolio, risk, hedge fund, shorting]
      advanced:
        Derivatives and trading: [option, futures contract, swap, trading, leveraged, acquisition, merger arbitrage]

  - name: Banking
    description: >-
      How banks take deposits, lend and create money, and how central banks oversee
      them.
    aliases: [money and banking, central banking]
    cased: [banking]
    keywords: [central bank, fractional reserve, Federal Reserve, quantitative easing, money supply, bank bailout, reserve ratio, federal funds rate, monetary policy]
    context: [deposit, loan, lending, reserve, monetary, money]
    topics:
      beginner:
        What banks do: [deposit, bank note, banking and money]
        Reserves: [fractional reserve, reserve ratio, money supply]
      intermediate:
        Central banks: [Federal Reserve, Fed, monetary policy, open market, quantitative easing]
        Currencies: [currency, foreign exchange]
      advanced:
        Crises: [bailout, crisis, Geithner, solvency]

  - name: Economics
    description: >-
      How people, firms and countries use limited resources. It explains prices, jobs,
      trade and growth.
    aliases: [economic theory]
    keywords: [microeconomics, macroeconomics, supply and demand, demand curve, opportunity cost, GDP, price elasticity, comparative advantage, fiscal policy, monetary policy, market equilibrium, econometrics]
    topics:
      beginner:
        Scarcity and trade: [scarcity, opportunity cost, production possibilities, comparative advantage]
        Supply and demand: [supply, demand, market equilibrium]
        Output and prices: [GDP, inflation, unemployment]
      intermediate:
        Consumers and firms: [elasticity, surplus, utility, marginal, economic profit]
        Competition: [competition, monopoly, oligopoly]
        The whole economy: [aggregate demand, aggregate supply, fiscal policy, monetary, money supply]
      advanced:
        Strategy: [game theory, Nash equilibrium, cartel]
        Models and exchange rates: [Keynesian cross, IS-LM, balance of payments, foreign exchange]

  - name: Microeconomics
    description: >-
      How individual buyers and firms make choices, and how those choices set prices
      in a market.
    aliases: [microeconomic theory]
    keywords: [demand curve, supply curve, market equilibrium, price elasticity, consumer surplus, marginal utility, opportunity cost, perfect competition, oligopoly, Nash equilibrium, deadweight loss]
    topics:
      beginner:
        Scarcity: [scarcity, production possibilities, comparative advantage]
        Supply and demand: [supply, demand, market equilibrium]
      intermediate:
        Elasticity and surplus: [elasticity, surplus, deadweight loss, externalities]
        Costs and profit: [marginal, economic profit, average cost, price discrimination]
      advanced:
        Competition: [competition, monopoly, oligopoly]
        Game theory: [game theory, Nash equilibrium, cartel]

  - name: Macroeconomics
    description: >-
      How a whole economy behaves: its output, inflation and unemployment, and what
      governments and central banks can do about them.
    aliases: [macroeconomic theory]
    keywords: [GDP, aggregate demand, aggregate supply, fiscal policy, monetary policy, Keynesian, Phillips curve, consumer price index, balance of payments, money supply]
    topics:
      beginner:
        National income: [GDP, circular flow, national income]
        Inflation: [inflation, deflation, cost of living, unemployment]
      intermediate:
        Booms and slumps: [aggregate demand, aggregate supply, business cycle, fiscal policy]
        Money: [monetary system, money supply, fractional reserve]
      advanced:
        Keynesian models: [Keynesian cross, IS-LM, consumption function, MPC]
        Trade and currencies: [balance of payments, foreign exchange, currency]

  - name: Financial reporting
    description: Preparing the statements that show an organisation's results and position.
    wordings: [financial statements, financial reports, balance sheets, income statements, management accounts, SEC reporting, statutory accounts]
    keywords: [income statement, cash flow statement, financial statement]
    topics:
      beginner:
        The balance sheet: [balance sheet]
        The income statement: [income statement, profit and loss]
        The cash flow statement: [cash flow statement, accounts payable]
        Valuing assets: [fair value, historical cost]
      intermediate:
        Reporting standards: [IFRS, GAAP, revenue recognition]
        Notes and disclosures: [disclosure, annual report]
        Ratios: [ratio, EBITDA, earnings per share]
      advanced:
        Group accounts: [consolidation, consolidated, goodwill]
        Leases and deferred tax: [lease, deferred tax]

  - name: Financial analysis
    description: Reading financial figures to explain performance and support decisions.
    wordings: [variance analysis, financial analyses, FP&A, financial planning and analysis, cost analysis, profitability analysis, cost benefit analysis]

  - name: Financial modelling
    description: Building spreadsheets that project a business's finances and value.
    wordings: [financial models, discounted cash flow, DCF]
    keywords: [DCF model, three-statement model]

  - name: Budgeting
    description: Planning spending and keeping it within the plan.
    aliases: [budget management]
    wordings: [manage budgets, managing budgets, budget preparation, budgetary, budget planning, cost control, financial management, budgets, project budgets, annual budget]
    cased: [budgets]
    context: [expense, spending, household]

  - name: Forecasting
    description: Estimating future sales, costs or demand.
    wordings: [forecasts, demand planning]
    context: [sales forecast, demand forecast, budget]

  - name: Accounting standards
    description: The rules, such as GAAP and IFRS, by which accounts are drawn up.
    aliases: [GAAP, IFRS]
    wordings: [generally accepted accounting principles, revenue recognition, ASC 606]

  - name: General ledger
    description: Posting journal entries and keeping the main book of accounts right.
    wordings: [journal entries, GL, accruals, chart of accounts, trial balance]
    cased: [GL]

  - name: Account reconciliation
    description: Checking two sets of records against each other and explaining the differences.
    wordings: [reconciliations, bank reconciliations, reconcile, reconciling, balance sheet reconciliations]

  - name: Month-end close
    description: Completing the books at the end of each period.
    wordings: [month end, monthly close, year-end close, month-end closing, monthly closing, close process, financial close, period end]

  - name: Accounts payable
    description: Checking and paying suppliers' invoices.
    wordings: [payables, A/P, purchase ledger, invoice processing, vendor invoices]

  - name: Accounts receivable
    description: Billing customers and collecting what they owe.
    wordings: [receivables, A/R, credit control, invoicing, sales ledger, billing, debt collection]
    cased: [billing]

  - name: Payroll
    description: Working out and paying wages, with their taxes and deductions.
    wordings: [payroll processing, process payroll, processing payroll]
    cased: [payroll]
    context: [wage, salary, employee]

  - name: Taxation
    description: Working out taxes and filing returns.
    wordings: [tax, tax returns, tax preparation, tax compliance, sales tax, income tax, tax planning, tax filings, VAT]
    cased: [tax]
    keywords: [income tax, corporate tax, tax deduction, tax bracket, personal taxes, corporate taxation]
    context: [income, deduction]
    topics:
      beginner:
        Income tax and brackets: [income tax, tax bracket, progressive taxation]
        Deductions: [deduction, allowance, tax credit]
        Take-home pay: [take home pay, payroll]
        Couples and families: [marriage, married]
        Minimum and estate taxes: [AMT, alternative minimum tax, estate tax, inheritance tax]
      intermediate:
        Company tax: [corporate taxation, corporation, double taxation]
        VAT and sales tax: [VAT, sales tax]
        Capital gains: [capital gains]
      advanced:
        Tax across borders: [tax treaty, international tax, transfer pricing]

  - name: Auditing
    description: Examining records and controls to see whether they can be relied on.
    wordings: [internal audit, external audit, financial audits, annual audit, year-end audit, audit procedures, audit support, audit schedules, external auditors, audit requests]
    context: [auditor, accounting, financial statement]

  - name: Internal controls
    description: Checks that prevent errors and fraud in a company's finances.
    wordings: [SOX, Sarbanes-Oxley]

  - name: Fixed asset accounting
    description: Recording long-lived assets and their depreciation.
    wordings: [fixed assets, depreciation]
    keywords: [depreciation]

  - name: Cash management
    description: Making sure that an organisation has the cash that it needs.
    wordings: [cash flow, treasury management, working capital]
    context: [treasury, liquidity]

  - name: QuickBooks
    description: Accounting software for small businesses.
    wordings: [Quick Books]

  - name: Xero
    description: Online accounting software for small businesses.

  - name: NetSuite
    description: Oracle's online system for accounts and operations.

  - name: ERP systems
    description: Software that joins a company's accounts, stock, purchasing and staff records.
    aliases: [ERP, enterprise resource planning]
    wordings: [PeopleSoft, JD Edwards, Microsoft Dynamics, Oracle EBS, Epicor]

  - name: SAP
    description: The most used enterprise system for finance and logistics.
    wordings: [S/4HANA, SAP HANA, ABAP]
    cased: [SAP]
    context: [ABAP, S/4HANA, Fiori]

  - name: Credit analysis
    description: Judging whether a borrower will repay.
    aliases: [credit risk]
    wordings: [credit scoring]
    context: [credit analyst, creditworthiness]

  - name: Underwriting
    description: Assessing and pricing the risk of an insurance policy or a loan.
    context: [insurer, premium]

  - name: Claims handling
    description: Assessing and settling insurance claims.
    wordings: [claims processing, claims management, claims adjudication]
    context: [insurer, insurance]

  - name: Actuarial science
    description: Measuring financial risk with probability and statistics.
    wordings: [actuarial]

  - name: Anti-money laundering
    description: Checking customers and payments for signs of financial crime.
    wordings: [AML, KYC, know your customer, Bank Secrecy Act]

  - name: Fraud detection
    description: Spotting and preventing dishonest transactions.
    wordings: [fraud prevention, fraud analytics]

  - name: Mergers and acquisitions
    description: Valuing, buying and combining companies.
    wordings: [M&A, due diligence]
