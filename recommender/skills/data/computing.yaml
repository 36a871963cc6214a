# Model-written.
field: Computing
skills:
  - name: Algorithms
    description: >-
      Step-by-step methods for solving problems, and ways of arranging data so that
      those methods run quickly.
    aliases: [data structures, algorithms and data structures]
    keywords: [binary search, sorting algorithm, searching and sorting, big O, asymptotic notation, dynamic programming, hash table, linked list, program efficiency, graph algorithm, shortest path, Bloom filter]
    context: [computer science, sorting, complexity, recursion, data structure, graph]
    topics:
      beginner:
        What an algorithm is: [what is an algorithm, intro to algorithms, computational thinking]
        Searching and sorting: [binary search, sort, sorting, bisection]
        Measuring efficiency: [big O, asymptotic, complexity, efficiency]
      intermediate:
        Recursion: [recursion, recursive, divide and conquer]
        Organising data: [data structure, hash table, linked list, tree, heap]
        Graphs: [graph, shortest path, breadth first]
      advanced:
        Dynamic programming: [dynamic programming, memoisation, greedy]
        Randomised methods: [randomised, probabilistic, Bloom filter, primality]

  - name: Computer security
    description: >-
      Protecting computers, networks and data from attack, by understanding how they
      fail and designing defences.
    aliases: [cybersecurity, cyber security, information security, infosec, security]
    wordings: [IT security, data security, application security, security best practices, OWASP]
    cased: [security]
    keywords: [threat model, threat modeling, buffer overflow, SQL injection, cross-site scripting, XSS, CSRF, OWASP, penetration testing, malware, side-channel, privilege separation, supply chain attack]
    context: [computer, web, software, code, network, attack, attacker, application, app, system, data, Python]
    topics:
      beginner:
        Threats: [threat model, threat modeling, phishing]
        Passwords and sign-in: [password, authentication]
      intermediate:
        Web security: [web security, web application, XSS, injection, OWASP]
        Network security: [network, SSL, TLS, HTTPS]
        Privacy: [privacy, private browsing, anonymous, tracking]
        Dependencies: [supply chain, dependency, dependencies]
      advanced:
        Memory attacks: [buffer overflow, hijacking, exploit]
        Isolation: [privilege separation, sandboxing, capabilities]
        Deeper analysis: [symbolic execution, side-channel, fuzzing]

  - name: Cryptography
    description: >-
      Using mathematics to keep messages secret and prove who sent them. It protects
      passwords, payments and web traffic.
    aliases: [encryption, cryptology]
    keywords: [cipher, public key, RSA, Diffie-Hellman, one-time pad, cryptographic, elliptic curve, digital signature, TLS]
    topics:
      beginner:
        Early ciphers: [ancient, Caesar, cipher, one-time pad, Enigma]
      intermediate:
        Modular arithmetic: [modular, prime, primality]
        Public keys: [public key, RSA, Diffie-Hellman, modern cryptography]
        In practice: [TLS, hash, signature, certificate]
      advanced:
        Newer methods: [elliptic curve, homomorphic, post-quantum, zero knowledge]

  - name: Information theory
    description: >-
      The mathematics of measuring, compressing and sending information. It sets the
      limits of file compression and communication links.
    aliases: [information and entropy, coding theory]
    keywords: [Shannon entropy, information entropy, channel capacity, Huffman coding, error correcting code, mutual information, maximum entropy]
    topics:
      beginner:
        Symbols and signals: [ancient, symbol, Morse, telegraph, alphabet]
        Measuring information: [bit, measuring information, modern information theory]
      intermediate:
        Compression and noise: [compression, Huffman, error correction, channel, communication]
        Inference: [inference, maximum entropy, processes]
      advanced:
        Links with physics: [physical system, energy, temperature, quantum]

  - name: Computer networking
    description: >-
      How computers exchange data, from cables and addresses to the protocols of the
      internet.
    aliases: [computer networks, network programming, networking]
    wordings: [TCP/IP, DNS, DHCP, LAN, WAN, VPN, routing and switching, network administration, network engineering, network protocols, BGP, OSPF, CCNA, CCNP]
    cased: [LAN, WAN, networking]
    keywords: [TCP, UDP, DNS, IPv6, network protocol, socket programming, network automation, Scapy, BGP]
    context: [protocol, packet, socket, router, HTTP, IP, server]
    topics:
      beginner:
        Packets and addresses: [packet, IP, DNS, TCP]
      intermediate:
        Sockets and protocols: [socket, HTTP, protocol, urllib]
      advanced:
        Running networks: [automation, BGP, routing, SDN]

  - name: Linux
    description: >-
      A free operating system that runs most servers and many devices, usually managed
      by typing commands.
    aliases: [GNU/Linux, Unix]
    wordings: [Red Hat, RHEL, Ubuntu, CentOS]
    keywords: [Bash script, shell scripting, systemd, Linux command line, Linux administration]
    topics:
      beginner:
        The command line: [command line, terminal, shell, Bash]
      intermediate:
        Administration: [systemd, package, permission, process]
      advanced:
        The kernel: [kernel, eBPF, system call, namespace]

  - name: Docker
    description: >-
      A tool that packs an application with everything it needs into a container, so
      that it runs the same way on any machine.
    aliases: [containerisation, Docker containers]
    keywords: [Dockerfile, docker-compose, dockerize, dockerizing, container image, Podman]
    topics:
      beginner:
        Images and containers: [getting started, image, Dockerfile]
      intermediate:
        Several containers: [compose, development environment, testing]
      advanced:
        In production: [production, security, orchestration, Kubernetes, Swarm]

  - name: Kubernetes
    description: >-
      A system that runs containers across many machines, restarting and scaling them
      as needed.
    aliases: [k8s]
    keywords: [kubectl, Helm chart, minikube, OpenShift, container orchestration]
    topics:
      beginner:
        Pods and deployments: [pod, deploy, deploying, getting started]
      intermediate:
        Running applications: [Helm, scaling, monitoring, configuration]
      advanced:
        Extending the cluster: [operator, controller, service mesh, security]

  - name: DevOps
    description: >-
      Working practices and automation that let a team release software often and keep
      it running reliably.
    aliases: [CI/CD, continuous integration, continuous delivery]
    wordings: [Dev Ops, continuous deployment, CICD, Jenkins, GitHub Actions, CircleCI, DevSecOps]
    keywords: [continuous deployment, GitHub Actions, Jenkins, Ansible, Terraform, infrastructure as code, site reliability, configuration management]
    topics:
      beginner:
        Automatic builds: [CI, GitHub Actions, Jenkins, pipeline]
      intermediate:
        Infrastructure as code: [Ansible, Terraform, infrastructure, configuration]
      advanced:
        Reliability: [monitoring, observability, reliability, incident]

  - name: Cloud computing
    description: >-
      Renting computers, storage and ready-made services over the internet instead of
      running your own.
    aliases: [cloud services, cloud infrastructure]
    wordings: [cloud platforms, cloud technologies, cloud environments, cloud based, cloud architecture, public cloud, cloud solutions, cloud native]
    keywords: [AWS, Amazon Web Services, Azure, Google Cloud, GCP, serverless, OpenStack, cloud native, cloud application]
    topics:
      beginner:
        Servers and storage: [getting started, EC2, S3, storage]
      intermediate:
        Deploying applications: [serverless, Lambda, deploy, deploying]
      advanced:
        Designing for scale: [architecture, scaling, cost, multi-cloud]

  - name: Software architecture
    description: >-
      Deciding how a software system is divided into parts and how they communicate,
      so that it can grow and change.
    aliases: [software design, system design]
    wordings: [design patterns, solution architecture, systems architecture, application architecture, enterprise architecture]
    keywords: [design pattern, microservice, domain-driven design, clean architecture, hexagonal architecture, event sourcing, event-driven architecture, dependency injection, CQRS]
    topics:
      beginner:
        Patterns and principles: [design pattern, SOLID, coupling, dependency injection]
      intermediate:
        Structuring an application: [clean architecture, hexagonal, domain-driven, monolith]
      advanced:
        Distributed systems: [microservice, event sourcing, event-driven, CQRS]

  - name: AWS
    description: Amazon's cloud of computing, storage and database services.
    aliases: [Amazon Web Services]
    wordings: [EC2, S3, AWS Lambda, CloudFormation, AWS Glue, Athena, QuickSight]
    cased: [Athena]

  - name: Microsoft Azure
    description: Microsoft's cloud of computing, storage and database services.
    aliases: [Azure]
    wordings: [Azure Data Factory]

  - name: Google Cloud
    description: Google's cloud of computing, storage and data services.
    aliases: [GCP, Google Cloud Platform]
    context: [GKE, BigQuery, App Engine, Cloud Run, serverless]

  - name: Terraform
    description: A tool that sets up cloud infrastructure from code.
    wordings: [infrastructure as code]

  - name: Ansible
    description: A tool that configures servers from playbooks.

  - name: Observability
    description: Watching running systems through their logs, metrics and traces.
    wordings: [Prometheus, Grafana, Datadog, New Relic, Nagios, site reliability engineering]
    keywords: [OpenTelemetry, Prometheus, distributed tracing]

  - name: Splunk
    description: A platform for searching logs and security events.

  - name: Virtualisation
    description: Running many virtual machines on shared hardware.
    aliases: [VMware]
    wordings: [Hyper-V, vSphere, Citrix]

  - name: System administration
    description: Setting up servers and keeping them patched, backed up and running.
    aliases: [sysadmin]
    wordings: [server administration]

  - name: Microsoft Windows
    description: Installing, configuring and supporting Windows desktops and servers.
    wordings: [Windows Server, Windows 10, Windows 7, Windows, SCCM, Intune]
    cased: [Windows]
    context: [Windows Server, Group Policy]

  - name: Active Directory
    description: Microsoft's directory of users, computers and permissions.
    wordings: [Group Policy, LDAP, Entra ID]

  - name: Technical support
    description: Helping people to solve problems with their computers and software.
    aliases: [IT support]
    wordings: [help desk, helpdesk, service desk, desktop support, ticketing systems]
    context: [help desk, helpdesk, service desk]

  - name: IT service management
    description: Running IT as a service, with agreed ways to handle incidents and changes.
    aliases: [ITIL, ITSM]
    wordings: [ServiceNow, incident management]

  - name: Disaster recovery
    description: Planning how work and systems carry on after a serious failure.
    aliases: [business continuity]
    wordings: [backup and recovery]
    context: [backup, failover, outage]

  - name: Network security
    description: Protecting networks with firewalls, segmentation and intrusion detection.
    wordings: [firewalls, intrusion detection, IDS/IPS]

  - name: Penetration testing
    description: Attacking systems with permission, to find their weak points first.
    aliases: [ethical hacking, pentesting]
    wordings: [pen testing, Burp Suite, Metasploit, red teaming]

  - name: Incident response
    description: Detecting, containing and investigating security breaches.
    wordings: [SIEM, threat hunting, threat intelligence, digital forensics, malware analysis, security operations]

  - name: Vulnerability management
    description: Finding, ranking and patching known weaknesses in systems.
    wordings: [vulnerability assessments, vulnerability scanning, patch management, Nessus, Qualys]

  - name: Identity and access management
    description: Controlling who can sign in and what they may do.
    wordings: [IAM, single sign-on, SSO, OAuth, SAML, Okta]
    keywords: [OAuth, single sign-on, OpenID Connect]

  - name: Security compliance
    description: Meeting and proving security standards such as ISO 27001.
    wordings: [ISO 27001, NIST, SOC 2, PCI DSS, FedRAMP, FISMA]
    context: [ISO 27001, SOC 2, NIST]
