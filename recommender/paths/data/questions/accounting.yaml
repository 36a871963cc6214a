# Model-written.
skill: Accounting
levels:
  beginner:
  - topic: Double entry
    ask: In double-entry bookkeeping, what must be equal for each transaction?
    answer: Debits and credits
    wrong: [Income and expenses, Assets and liabilities, Cash and profit]
    why: Every transaction has two sides of the same amount.
  - topic: Cash and accruals
    ask: You do a job in March and are paid in April. Under accrual accounting, when is the revenue?
    answer: In March
    wrong: [In April, Half in each, At year end]
    why: Revenue is recorded when it is earned, not when the cash arrives.
  - topic: Cash and accruals
    ask: A customer pays now for work that you will do next month. Under accrual accounting, what is credited now?
    answer: A liability
    wrong: [Revenue, An expense, Share capital]
    why: You owe the work, so it is deferred revenue until that is done.
  - topic: The balance sheet
    ask: A firm has assets of £500 and liabilities of £300. What is its equity?
    answer: £200
    wrong: [£800, £300, £500]
    why: Assets equal liabilities plus equity.
  - topic: The balance sheet
    ask: A firm borrows £1,000 in cash. What happens to its equity at once?
    answer: It stays the same
    wrong: ['It rises by £1,000', 'It falls by £1,000', It doubles]
    why: Assets and liabilities rise by the same amount.
  - topic: The income statement
    ask: Revenue is £100, cost of goods sold £60 and office costs £25. What is gross profit?
    answer: £40
    wrong: [£15, £75, £100]
    why: Gross profit is revenue less cost of goods sold. After office costs, £15 is operating profit.
  - topic: The income statement
    ask: What does an income statement report?
    answer: Profit over a period
    wrong: [Assets and debts on one day, Cash in the bank, The share price]
    why: It covers a span of time, while a balance sheet is a snapshot.
  - topic: Cash flow
    ask: What are accounts receivable?
    answer: Sums that customers owe you
    wrong: [Sums that you owe to your suppliers, Cash that you have received today, Loans that a bank has made to you]
    why: They are sales that have been made but not yet paid for, and so an asset.
  intermediate:
  - topic: Spreading costs
    ask: A van costs £12,000, lasts 5 years and will then be worth £2,000. What is its yearly straight-line depreciation?
    answer: £2,000
    wrong: ['£2,400', '£2,800', '£10,000']
    why: The £10,000 that it loses is spread evenly over 5 years.
  - topic: Spreading costs
    ask: Why is depreciation added back to profit in a cash flow statement?
    answer: It is an expense that uses no cash
    wrong: [It is refunded by the tax authority each year, It is a kind of revenue from the asset, It raises the value of the asset each year]
    why: The cash left when the asset was bought.
  - topic: Spreading costs
    ask: Which of these is amortised and not depreciated?
    answer: A patent
    wrong: [A lorry, A building, A lathe]
    why: Amortisation spreads the cost of intangible assets.
  - topic: Spreading costs
    ask: Why is a machine's cost spread over its life?
    answer: To match it to the revenue that it helps earn
    wrong: [To show what it would sell for each year, To delay paying for it, To build a cash fund]
    why: Charging it all at once would understate one year's profit and overstate the rest.
  - topic: Stock and costing
    ask: Opening stock is £20, purchases £100 and closing stock £30. What is the cost of goods sold?
    answer: £90
    wrong: [£110, £150, £50]
    why: It is opening stock plus purchases, less closing stock.
  - topic: Stock and costing
    ask: An item sells for £10, with a variable cost of £6. Fixed costs are £1,200. How many must be sold to break even?
    answer: '300'
    wrong: ['120', '200', '75']
    why: Each one contributes £4 towards the fixed costs.
  - topic: Closing the books
    ask: What does a bank reconciliation compare?
    answer: Your cash records and the bank's
    wrong: [This year's profit and that of last year, The budget and the actual sales figures, What debtors owe and what is owed to creditors]
    why: Differences come from timing, charges or errors, and each must be explained.
  - topic: Closing the books
    ask: Electricity has been used by the year end, but not yet billed. What do you record?
    answer: An accrued expense
    wrong: [A prepayment, Deferred revenue, Nothing until it is billed]
    why: The cost belongs to the year in which it was used, with a liability to pay it.
  advanced:
  - topic: Reading company accounts
    ask: Operating profit is £80, after depreciation of £15 and amortisation of £5. What is EBITDA?
    answer: £100
    wrong: [£60, £80, £95]
    why: Operating profit is already before interest and tax, so add back only the other two.
  - topic: Reading company accounts
    ask: Shares are worth £500 in all, debt is £200 and cash is £50. What is the enterprise value?
    answer: £650
    wrong: [£750, £350, £250]
    why: It is the value of the equity plus debt, less cash.
  - topic: Reading company accounts
    ask: What is the current ratio a measure of?
    answer: Ability to pay short-term debts
    wrong: [Profit on each pound of sales, Growth in revenue, The share's price]
    why: It is current assets divided by current liabilities.
  - topic: Reading company accounts
    ask: Profit rises while operating cash flow falls. Which could explain it?
    answer: Customers are paying more slowly
    wrong: [Suppliers are being paid more slowly, Stock is being run down, Depreciation has risen]
    why: Sales count as profit at once, but bring no cash while they sit in receivables.
  - topic: Groups and standards
    ask: A parent sells goods to its subsidiary. How is that sale shown in the group's accounts?
    answer: It is eliminated
    wrong: [As group revenue, As other income, As goodwill]
    why: A group is reported as one entity, which cannot sell to itself.
  - topic: Groups and standards
    ask: A firm pays £900 for all of a company whose identifiable net assets have a fair value of £700. What is the goodwill?
    answer: £200
    wrong: [£700, £900, '£1,600']
    why: Goodwill is the price paid above the fair value of identifiable net assets.
  - topic: Groups and standards
    ask: A parent controls a subsidiary and owns 80% of it. How much of its revenue from outside customers is consolidated?
    answer: 100%
    wrong: [80%, 20%, 50%]
    why: Control brings in all of it. The other owners' share of profit is shown as non-controlling interest.
  - topic: Groups and standards
    ask: Under IFRS 15, when is revenue from selling goods recognised?
    answer: When control passes to the customer
    wrong: [When the payment is received, When the order is signed, When they are made]
    why: Revenue follows the transfer of what was promised, not the cash or the contract.
