# Model-written.
field: Health
skills:
  - name: Nursing
    description: >-
      Caring for people who are ill or recovering. It rests on knowing how the body
      works, how diseases show themselves and how they are treated.
    aliases: [NCLEX, NCLEX-RN, registered nurse, nursing care]
    wordings: [nursing skills, nursing practice, nursing process, nursing interventions, nursing procedures]
    cased: [nursing]
    keywords: [NCLEX, nursing assessment, nursing diagnosis, medication administration, vital signs, nurse education]
    context: [patient, clinical, hospital, disease, medicine, physiology]
    topics:
      beginner:
        The heart and circulation: [circulatory system introduction, blood pressure, blood vessel, fetal circulation, arterial stiffness, heart muscle contraction, heart depolarisation, nerve regulation of the heart, preload, pressure volume loop, PV loop, hematologic system introduction]
        Breathing: [respiratory system introduction, gas exchange, breathing]
        Kidneys and digestion: [urinary system, gastrointestinal system introduction]
        Hormones and immunity: [endocrine system, immunologic system, lymphatic system]
        Nerves, muscles and skin: [nervous system introduction, muscular system, skeletal system, integumentary system, neural cell, neuron membrane, biosignaling]
        Reproduction and pregnancy: [reproductive system, pregnancy]
        Basic care and observations: [vital signs, hand hygiene, personal care, care plan]
      intermediate:
        Heart and vessel disease: [hypertension, heart failure, stroke, coronary, aneurysm, myocarditis, cardiomyopathy]
        Lung disease: [pulmonary disease, pulmonary hypertension, asthma, COPD, pneumonia, cystic fibrosis, lung disease, lung cancer, pleural effusion, upper respiratory, throat conditions, laryngeal, bronchiolitis]
        Diabetes: [diabetes]
        Gut and joint disease: [gastroenteritis, bowel disease, celiac, arthritis]
        Infections: [tuberculosis, HIV, malaria, pertussis, polio, sexually transmitted]
        Mental health: [depression, anxiety, dementia, drug abuse, psychotic, neurodevelopmental]
        Giving medicines: [medication administration, dosage calculation, injection]
      advanced:
        Complex heart disease: [heart valve, acyanotic, cyanotic, vasculitis]
        Critical illness: [shock, sepsis, dysrhythmia, intensive care]
        Blood disorders: [anemia, anaemia, leukemia, leukaemia, plasma cell, myeloproliferative]
        Nervous system disease: [Parkinson's, multiple sclerosis]

  - name: Anatomy and physiology
    description: >-
      How the human body is built and how its organs work together. It is the starting
      point for every health profession.
    aliases: [anatomy, physiology, human anatomy, human physiology, human body]
    keywords: [system physiology, gastrointestinal physiology, skeletal system, muscular system, lymphatic system, integumentary system, reproductive system, gas exchange, nephron, action potential, fetal circulation]
    context: [medicine, NCLEX, organ, blood, muscle, bone, lung, kidney]
    topics:
      beginner:
        Heart and circulation: [circulatory system, heart, blood vessel]
        Lungs: [respiratory system, lung]
        Kidneys: [urinary system, renal system, kidney, nephron]
        Blood and immunity: [hematologic system, immunologic system, immune system, lymphatic system]
        Digestion: [gastrointestinal, digestion, liver]
        Nerves: [nervous system, brain]
        "Muscles, bones and skin": [muscular system, skeletal system, integumentary system, skin]
        Hormones and reproduction: [endocrine system, hormone, reproductive system, pregnancy]
      intermediate:
        Blood pressure: [blood pressure, blood pressure control, arterial stiffness]
        Gas exchange: [gas exchange, breathing control]
        Nerve signals: [neuron membrane potentials, action potential, synapse, neurotransmitter, biosignaling]
        The senses: [sensory perception, vision, audition, somatosensation, olfaction]
      advanced:
        The heartbeat: [heart depolarisation, heart muscle contraction, nerve regulation of the heart]
        The heart as a pump: [preload and afterload, pressure volume loop, PV loop, fetal circulation]

  - name: Cardiovascular disease
    description: >-
      Diseases of the heart and blood vessels: their causes, their signs and how they
      are diagnosed and treated.
    aliases: [heart disease, cardiology, circulatory system diseases]
    wordings: [cardiac care, heart failure, cardiac nursing, coronary care]
    keywords: [coronary artery, heart failure, hypertension, atherosclerosis, myocardial infarction, heart attack, cardiomyopathy, arrhythmia, dysrhythmia, heart valve, aneurysm, pericarditis, vasculitis]
    topics:
      beginner:
        High blood pressure: [hypertension]
        Narrowed arteries: [coronary artery, atherosclerosis, heart attack]
        Stroke: [stroke]
      intermediate:
        Heart failure: [heart failure]
        Rhythm problems: [dysrhythmia, arrhythmia, tachycardia, fibrillation]
        Valves and muscle: [valve, cardiomyopathy, myocarditis, pericarditis]
      advanced:
        Defects from birth: [cyanotic, acyanotic, congenital]
        Shock and vessel disease: [shock, aneurysm, dissection, vasculitis]

  - name: Respiratory disease
    description: >-
      Diseases of the lungs and airways, such as asthma and pneumonia, and how they
      are recognised and treated.
    aliases: [lung disease, respiratory medicine, respiratory system diseases, pulmonology]
    wordings: [respiratory care, asthma, COPD, respiratory conditions]
    keywords: [asthma, COPD, emphysema, bronchitis, bronchiolitis, pneumonia, cystic fibrosis, lung cancer, pleural effusion, pulmonary disease, pulmonary hypertension]
    topics:
      beginner:
        Kinds of lung disease: [pulmonary disease, obstructive, restrictive]
        Asthma: [asthma]
        Nose and throat: [sinus, throat, laryngeal, upper respiratory]
      intermediate:
        COPD: [COPD, emphysema, bronchitis]
        Chest infections: [pneumonia, bronchiolitis, pertussis]
      advanced:
        Long-term damage: [cystic fibrosis, occupational, pulmonary hypertension]
        Cancer and the pleura: [lung cancer, pleural effusion]

  - name: Mental health
    description: >-
      How people's mood, thinking and behaviour can become unwell, and the care and
      treatment that help.
    aliases: [psychiatry, mental illness, mental disorders]
    wordings: [mental health nursing, mental health problems, mental health needs, mental health conditions, psychosis, psychiatric nursing, mental health difficulties, mental health issues, personality disorder, eating disorders]
    cased: [mental health]
    keywords: [bipolar disorder, schizophrenia, psychotic disorder, anxiety disorder, depressive disorder, depression, dementia, drug addiction, PTSD, ADHD, obsessive compulsive, burnout]
    topics:
      beginner:
        Everyday wellbeing: [stress, burnout, wellbeing]
        Depression: [depression, depressive, bipolar]
        Anxiety: [anxiety, panic, phobia, PTSD, post traumatic stress]
      intermediate:
        Addiction: [addiction, drug abuse, substance]
        Developmental conditions: [neurodevelopmental, ADHD, autism]
        Crisis and risk: [suicide, self-harm, crisis]
      advanced:
        Psychosis: [psychotic, psychosis, schizophrenia]
        Dementia and delirium: [dementia, delirium, Alzheimer's]
        Law and recovery: [mental health act, mental capacity, recovery]

  - name: Infectious disease
    description: >-
      Illnesses caused by bacteria, viruses and parasites: how they spread and how
      they are prevented and treated.
    aliases: [communicable disease]
    keywords: [tuberculosis, influenza, malaria, HIV, polio, pertussis, Ebola, sexually transmitted, gastroenteritis, antibiotic, vaccination]
    topics:
      beginner:
        Flu and whooping cough: [influenza, flu, pertussis]
        Vaccines: [vaccine, vaccination, polio]
      intermediate:
        Tuberculosis: [tuberculosis, TB]
        Sexually transmitted infections: [sexually transmitted, syphilis, chlamydia]
      advanced:
        HIV: [HIV, AIDS]
        Tropical diseases and outbreaks: [malaria, Ebola, outbreak]

  - name: Haematology
    description: >-
      The study of blood and its diseases, including anaemia, clotting problems and
      blood cancers.
    aliases: [hematology, blood disorders]
    keywords: [hematologic, haematological, anemia, anaemia, leukemia, leukaemia, hemostasis, haemostasis, myeloma, myeloproliferative, hemoglobin, platelet, sickle cell, blood cell]
    topics:
      beginner:
        What blood is made of: [blood cell, hemoglobin, blood type, hematologic system introduction]
        Anaemia: [anemia, anaemia, iron deficiency]
      intermediate:
        Bleeding and clotting: [bleeding, hemostasis, coagulation, platelet]
        Leukaemia: [leukemia, leukaemia]
      advanced:
        Marrow disorders: [myeloma, plasma cell, myeloproliferative]

  - name: Neurology
    description: >-
      How the brain, spinal cord and nerves work, and the diseases that affect them.
    aliases: [nervous system, neurological disorders, neuroscience]
    wordings: [neurological conditions, stroke care]
    keywords: [Parkinson's disease, multiple sclerosis, epilepsy, Alzheimer's, neurotransmitter, action potential, cerebral cortex, cerebellum, spinal cord, neuron membrane, neuronal synapse, ischemic stroke]
    topics:
      beginner:
        Brain and nerves: [nervous system introduction, cortex, cerebellum, spinal cord, autonomic]
        Nerve cells: [neural cell, neuron structure, neuron function, astrocyte, microglia, neurotransmitter]
      intermediate:
        Nerve signals: [membrane potential, action potential, synapse, biosignaling]
        The senses: [sensory, vision, audition, somatosensation, olfaction]
        Examining a patient: [neurological examination, EEG, lumbar puncture]
      advanced:
        Stroke and seizures: [stroke, epilepsy, seizure]
        Parkinson's disease: [Parkinson's]
        Multiple sclerosis: [multiple sclerosis]
        Dementia: [Alzheimer's, dementia]

  - name: Diabetes
    description: >-
      A condition in which the body cannot keep blood sugar in range. The skill covers
      its types, treatment and complications.
    aliases: [diabetes care, diabetes mellitus]
    keywords: [insulin, blood sugar, blood glucose, diabetic, ketoacidosis, A1c]
    topics:
      beginner:
        Blood sugar and types: [glucose, blood sugar, type 1, type 2]
      intermediate:
        Diagnosis and treatment: [diagnosing, diagnosis, treating, treatment, A1c]
      advanced:
        Complications: [complication, ketoacidosis, retinopathy, nephropathy, neuropathy]

  - name: Wound care
    description: >-
      Assessing, cleaning and dressing wounds so that they heal and do not become
      infected.
    aliases: [wound management, tissue viability]
    wordings: [wound dressings, dressings, leg ulcers, pressure ulcers, pressure area care, suturing, compression bandaging]
    keywords: [wound healing, wound dressing, pressure ulcer, pressure sore, leg ulcer, debridement, wound assessment]
    topics:
      beginner:
        How wounds heal: [healing, assessment]
      intermediate:
        Cleaning and dressing: [dressing, cleaning, infection]
      advanced:
        Long-lasting wounds: [ulcer, debridement, negative pressure]

  - name: Safeguarding
    description: >-
      Recognising when a child or an adult at risk is being harmed or neglected, and
      acting to protect them.
    aliases: [child protection, adult safeguarding, safeguarding children]
    wordings: [safeguarding adults]
    keywords: [child abuse, elder abuse, child neglect, vulnerable adult, domestic abuse]
    context: [child, children, neglect, social care, social work, welfare]
    topics:
      beginner:
        Recognising harm: [signs, abuse, neglect]
      intermediate:
        Raising a concern: [disclosure, reporting, referral]
      advanced:
        Law and joint working: [legislation, multi-agency, mental capacity]

  - name: Patient assessment
    description: Taking a history and examining a patient to find out what they need.
    aliases: [clinical assessment]
    wordings: [assess patients, assessing patients, nursing assessments, physical assessment, assessment skills, holistic assessment, history taking, physical examination, health assessments, assessment of care needs, assessment of patients, assessment and treatment, assess and treat, comprehensive assessments, specialist assessment, needs assessment, clinical examination, initial assessments, assessment of care, assessment planning, assessing planning, assess plan, assessment of need]

  - name: Care planning
    description: Agreeing, writing and reviewing the plan for a person's care.
    wordings: [care plans, plans of care, programmes of care, treatment plans, treatment planning, planning care, plan care, planning of care, packages of care, care packages, treatment programmes, evaluation of care, evaluate care, evaluating care, support plans]
    context: [nursing, nurse]

  - name: Person-centred care
    description: Shaping care around each person's needs, wishes and dignity.
    aliases: [patient-centred care]
    wordings: [person centred, patient centred, holistic care, client centred, individualised care, compassionate care, family centred, patient focused care, personalised care]

  - name: Medication administration
    description: Giving medicines safely and recording them.
    wordings: [administer medications, administering medications, administration of medication, administration of medicines, drug administration, administer medicines, administering medicines, medicines administration, medication management, drug calculations, administers medications, administration of drugs]

  - name: Clinical decision making
    description: Reasoning from findings to the right action for a patient.
    aliases: [clinical reasoning]
    wordings: [clinical judgement, clinical judgment, clinical decisions, differential diagnosis]

  - name: Evidence-based practice
    description: Basing care on the best available research.
    wordings: [evidence based, research based practice, critical appraisal]
    context: [clinical, patient]

  - name: Clinical audit
    description: Measuring care against standards in order to improve it.
    wordings: [audit and research, research and audit, participate in audit, audit activities, clinical audits, audit projects, departmental audit]

  - name: Clinical governance
    description: The systems by which a health service keeps its care safe and good.
    wordings: [patient safety, incident reporting, clinical effectiveness]

  - name: Quality improvement
    description: Testing and measuring changes that make a service better.
    wordings: [service improvement, service development, practice development, PDSA, service evaluation]
    context: [patient, clinical, PDSA]

  - name: Clinical supervision
    description: Overseeing and supporting the practice of students and junior staff.
    wordings: [supervision of junior, supervise junior, supervising junior, supervision of students, supervise students, student supervision, supervising students, supervision of staff, supervisory role]

  - name: Clinical teaching
    description: Teaching and assessing students and colleagues in practice.
    wordings: [teaching and assessing, clinical education, teaching of students, teaching students, teaching junior, student education, practice education, teaching and supervision, supervision and teaching]

  - name: Caseload management
    description: Ordering and coordinating the care of many people at once.
    aliases: [case management]
    wordings: [caseload, case load, care coordination, care co-ordination]
    context: [caseload, social work, patient]

  - name: Discharge planning
    description: Arranging a safe move from hospital to home.
    wordings: [discharge plans, safe discharge, complex discharges, timely discharge, facilitate discharge, discharge process]

  - name: Risk assessment
    description: Judging what could harm someone, and how to prevent it.
    wordings: [assess risk, assessing risk, assessment of risk]
    context: [hazard, patient safety]

  - name: Infection control
    description: Stopping infections from spreading in care settings.
    aliases: [infection prevention]
    wordings: [aseptic technique, sterile technique, hand hygiene, decontamination, control of infection, infection prevention and control]

  - name: Health promotion
    description: Helping people to understand and look after their health.
    aliases: [patient education]
    wordings: [health education, educate patients, lifestyle advice, smoking cessation, promote health, promoting health, health advice, self-management, patient teaching]
    context: [wellness, lifestyle]

  - name: Long-term conditions
    description: Helping people to live with illnesses that do not go away.
    aliases: [chronic disease management]
    wordings: [chronic disease, chronic conditions]
    context: [patient care, self-management]

  - name: Palliative care
    description: Easing symptoms and supporting people at the end of life.
    aliases: [end of life care]
    wordings: [palliative, hospice care, symptom control, symptom management]
    context: [hospice, palliative]

  - name: Critical care
    description: Caring for patients whose lives depend on close monitoring and support.
    aliases: [intensive care]
    wordings: [ICU, ITU, high dependency, HDU, critically ill, ventilated patients, mechanical ventilation, tracheostomy]

  - name: Emergency care
    description: Treating sudden illness and injury.
    aliases: [emergency medicine]
    wordings: [emergency nursing, minor injuries, minor illness, trauma care, acutely unwell, acutely ill, deteriorating patient]
    context: [paramedic, triage]

  - name: Triage
    description: Deciding who needs care first.
    wordings: [triaging]
    context: [patient, emergency]

  - name: Life support
    description: Keeping a person alive when their heart or breathing stops.
    aliases: [CPR, basic life support]
    wordings: [BLS, ACLS, PALS, ILS, resuscitation, advanced life support, ALS]
    cased: [PALS, ILS, ALS]
    context: [resuscitation, CPR]

  - name: First aid
    description: Giving immediate help to someone who is hurt or ill.
    context: [injury, bleeding, CPR]

  - name: Vital signs
    description: Measuring and reading pulse, blood pressure, breathing and temperature.
    wordings: [clinical observations, patient monitoring, blood pressure, monitor patients, physiological observations]
    context: [pulse, blood pressure]

  - name: Venepuncture
    description: Taking blood from a vein.
    aliases: [phlebotomy, venipuncture]
    wordings: [taking blood, blood draws, blood sampling, specimen collection]

  - name: Intravenous therapy
    description: Placing cannulas and giving fluids and drugs through them.
    aliases: [IV therapy, cannulation]
    wordings: [intravenous, IV antibiotics, IV drugs, IV medication, infusion therapy, syringe drivers, PICC]

  - name: Catheter care
    description: Inserting and looking after urinary catheters.
    wordings: [catheterisation, continence care, stoma care]

  - name: ECG
    description: Recording and reading the heart's electrical trace.
    aliases: [EKG, electrocardiogram]
    wordings: [electrocardiography, cardiac monitoring]
    cased: [ECG]

  - name: Immunisation
    description: Giving vaccines safely and on schedule.
    aliases: [vaccination]
    wordings: [imms, travel vaccines]

  - name: Cervical screening
    description: Taking samples to find early signs of cervical cancer.
    wordings: [cytology, smear tests, smears]

  - name: Perioperative care
    description: Caring for patients before, during and after surgery.
    wordings: [perioperative, peri-operative, post-operative, postoperative, pre-operative, preoperative, scrub, anaesthetics, surgical nursing, theatre practice]
    cased: [scrub]

  - name: Cancer care
    description: Treating and supporting people with cancer.
    aliases: [oncology]
    wordings: [chemotherapy, radiotherapy, SACT]
    context: [chemotherapy, radiotherapy]

  - name: Paediatric care
    description: Caring for sick babies, children and young people.
    aliases: [paediatrics, pediatrics]
    wordings: [paediatric nursing, neonatal care, child health, paediatric experience]

  - name: Midwifery
    description: Caring for mothers and babies through pregnancy and birth.
    wordings: [antenatal, postnatal, maternity care, obstetrics, intrapartum, breastfeeding]

  - name: Care of older people
    description: Meeting the needs of frail and older people.
    aliases: [geriatrics]
    wordings: [elderly care, frailty, care of the elderly, falls prevention, gerontology]
    context: [geriatric, elderly]

  - name: Dementia care
    description: Supporting people who live with dementia.
    wordings: [dementia]
    keywords: [living with dementia, stages of dementia, treatment of dementia, types of dementia]

  - name: Renal care
    description: Caring for people with kidney failure.
    aliases: [dialysis]
    wordings: [haemodialysis, nephrology, renal nursing]
    keywords: [renal failure, kidney disease]

  - name: Pain management
    description: Assessing and relieving pain.
    wordings: [chronic pain, pain relief, persistent pain]
    context: [analgesic, opioid]

  - name: Clinical documentation
    description: Writing accurate, timely notes on a patient's care.
    wordings: [patient records, clinical records, medical records, clinical notes, charting, nursing documentation, patient notes, care records]
    context: [nursing, charting]

  - name: Electronic health records
    description: Using the software that holds patients' records.
    wordings: [EHR, electronic medical records, electronic patient records, Epic, Cerner, SystmOne, System One, EMIS, Meditech, EMR systems]
    cased: [Epic, EMIS]

  - name: Medical terminology
    description: The words that health workers use for the body, illness and treatment.

  - name: Medical coding
    description: Translating diagnoses and procedures into standard codes for billing.
    aliases: [clinical coding, medical billing]
    wordings: [ICD-10, ICD10, ICD-9, CPT]
    context: [ICD, billing]

  - name: Medical imaging
    description: Taking and reading X-rays, scans and ultrasound images.
    wordings: [MRI, x-rays, ultrasound, sonography, mammography, radiography]
    context: [radiographer, radiography, X-ray technique, CT scan]

  - name: Clinical trials
    description: Running studies that test treatments in people.
    wordings: [clinical research, good clinical practice, CDISC, clinical studies]

  - name: Epidemiology
    description: Studying how disease spreads and whom it affects.
    wordings: [epidemiological, population health]

  - name: Nutrition
    description: How food affects health, and advising people on it.
    aliases: [dietetics]
    wordings: [nutritional assessment, nutritional support, enteral feeding]
    context: [diet, vitamin]

  - name: Dental care
    description: Assisting with and giving care for teeth and gums.
    wordings: [dental nursing, dental hygiene, oral health, chairside, dental assisting]

  - name: Personal care
    description: Helping people to wash, dress, eat and use the toilet.
    wordings: [bathing, toileting, washing and dressing]
    context: [carer, caregiver]

  - name: Moving and handling
    description: Moving people and loads without injury.
    aliases: [manual handling]
    wordings: [patient handling, hoists]
    context: [hoist, lifting]

  - name: Mental health law
    description: The law on consent, capacity and compulsory treatment.
    wordings: [Mental Health Act, Mental Capacity Act, deprivation of liberty]

  - name: Crisis intervention
    description: Helping someone through an acute mental or social crisis.
    wordings: [suicide prevention, self-harm, crisis management, crisis resolution]

  - name: Behaviour support
    description: Understanding distressed behaviour and reducing it.
    wordings: [challenging behaviour, positive behaviour support, applied behaviour analysis, ABA therapy, behaviours that challenge]
    context: [autism, challenging behaviour]

  - name: Learning disability support
    description: Supporting people with learning disabilities or autism.
    wordings: [learning disabilities, autism, intellectual disabilities, developmental disabilities, autistic]

  - name: Addiction treatment
    description: Helping people to recover from drug and alcohol problems.
    wordings: [substance misuse, substance abuse, substance use, harm reduction]
    keywords: [substance use disorder, drug dependence]

  - name: Social work
    description: Assessing and supporting people and families in difficulty.
    context: [social worker]
