apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deny-by-default
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: linkboy
spec:
  podSelector:
    matchExpressions:
      - {key: app, operator: In, values: [api, worker]}
  policyTypes: [Ingress, Egress]
  ingress:
    # Give this label to the namespaces of the ingress controller and of Prometheus.
    - from:
        - namespaceSelector:
            matchLabels: {linkboy-access: "true"}
      ports:
        - {port: 8000}
        - {port: 9000}
    # A cloud's load balancer is not a pod, so it needs a rule by address. See docs/operating.md.
  egress:
    - to:
        - podSelector:
            matchLabels: {app: redis}
      ports:
        - {port: 6379}
    # Any address, because some clusters answer DNS on the node.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: webhooks
spec:
  podSelector:
    matchLabels: {app: worker}
  policyTypes: [Egress]
  egress:
    # A policy cannot name a host, so LINKBOY_WEBHOOK_PREFIXES is what narrows this.
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports:
        - {port: 443}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels: {app: redis}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app, operator: In, values: [api, worker]}
      ports:
        - {port: 6379}
