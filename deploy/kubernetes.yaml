# boardcheck as two or more replicas. Set the image to one that your cluster can pull.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: boardcheck
  labels: &labels
    app.kubernetes.io/name: boardcheck
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # More than the shutdown delay and the shutdown timeout together.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: boardcheck
          # What `docker build -t boardcheck:0.3.0 .` makes.
          image: boardcheck:0.3.0
          ports:
            - name: http
              containerPort: 8080
          env:
            # In an IPv6 or dual-stack cluster, add BOARDCHECK_HOST with the value "::".
            # Serves on while the Service's endpoints catch up with a pod's removal.
            - name: BOARDCHECK_SHUTDOWN_DELAY
              value: "10"
            - name: BOARDCHECK_LOG_FORMAT
              value: json
          resources:
            requests:
              cpu: 500m
              memory: 640Mi
            limits:
              # The 512 MiB that the defaults keep to, and a margin.
              memory: 640Mi
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            # Longer than the idle timeout, so that a crowd of silent clients causes no restart.
            periodSeconds: 20
            failureThreshold: 5
            timeoutSeconds: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: boardcheck
  labels: &labels
    app.kubernetes.io/name: boardcheck
spec:
  selector: *labels
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: boardcheck
  labels:
    app.kubernetes.io/name: boardcheck
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: boardcheck
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: boardcheck
  labels: &labels
    app.kubernetes.io/name: boardcheck
spec:
  maxUnavailable: 1
  selector:
    matchLabels: *labels
