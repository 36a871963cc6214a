# Model-written. Words that show that a video draws on a field of work, whatever skill it teaches.
# Each line names fields as the skills do. A word with other common senses is left out.
- fields: [Health, Pharmacy, Therapy]
  words: >-
    health healthcare medical medicine medication clinical clinic clinician patient hospital nurse
    nursing doctor physician disease illness diagnosis cancer tumour tumor diabetes cardiac
    cardiovascular coronary blood drug pharmaceutical vaccine epidemic epidemiology pandemic covid
    infection surgery therapy symptom mortality radiology pathology mri biomedical physiology
    physiological dementia cholesterol placebo wound
- fields: [Finance and economics]
  words: >-
    finance financial fintech bank banking accounting accountant investment investor stock trading
    loan mortgage credit tax insurance revenue profit budget currency economic economics economy
    inflation fraud payment invoice pricing
- fields: [Business and management]
  words: business enterprise manager stakeholder startup corporate kpi executive profit revenue
- fields: [Sales and marketing]
  words: >-
    sales marketing customer advertising advertisement retail ecommerce commerce churn brand
    campaign pricing shopper consumer
- fields: [Data]
  words: analytics analyst dataset dataframe database sql warehouse etl dashboard pandas spreadsheet
- fields: [Machine learning]
  words: neural classifier tensorflow pytorch scikit embedding llm nlp ai ml predictive
- fields: [Programming]
  words: >-
    software developer programmer programming coding api javascript django flask debugging
    refactoring compiler
- fields: [Computing]
  words: server cloud devops linux docker kubernetes infrastructure cybersecurity sysadmin aws
- fields: [Science]
  words: >-
    scientific biology biological genome genomics gene protein dna molecular molecule chemistry
    laboratory climate ecology astronomy bioinformatics
- fields: [Engineering, Physics, Trades]
  words: >-
    mechanical electrical electronics circuit robot robotics sensor manufacturing factory aerospace
    turbine industrial physics vehicle construction
- fields: [Education]
  words: teacher teaching classroom school pupil education educational curriculum educator
- fields: [Law and compliance]
  words: legal lawyer court legislation compliance gdpr copyright patent crime judicial
- fields: [Logistics]
  words: logistics shipping freight inventory transport transportation airline fleet procurement
- fields: [Human resources]
  words: hiring recruitment recruiting employee salary workforce payroll
- fields: [Design and media]
  words: designer ux typography animation photography film music journalism artist
- fields: [Hospitality]
  words: hotel restaurant food cooking tourism guest wine
