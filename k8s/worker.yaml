apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  # One is enough: without it timers are late, never wrong, and webhooks wait.
  replicas: 1
  selector:
    matchLabels: {app: worker}
  template:
    metadata:
      labels: {app: worker}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
    spec:
      automountServiceAccountToken: false
      # Service links would set LINKBOY_* variables of their own.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: linkboy
          args: [worker]
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: {name: linkboy, key: redis-password}
            - name: LINKBOY_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379/0
            - name: LINKBOY_METRICS_PORT
              value: "9000"
          ports:
            - {name: metrics, containerPort: 9000}
          startupProbe:
            httpGet: {path: /metrics, port: metrics}
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: {path: /metrics, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "1", memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
