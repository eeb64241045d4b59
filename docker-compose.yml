# The club with Postgres, for a reverse proxy on this host. See docs/operate/operating.md.
# POSTGRES_PASSWORD and any KLAVERJAS_* settings go in a file named .env beside this one.
name: klaverjas

services:
  club: &club
    build: .
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      KLAVERJAS_DATABASE_URL: postgresql://klaverjas@postgres/klaverjas
      # Apart from the URL, so that any character will do.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      # A proxy on the host reaches the container from the network's gateway.
      KLAVERJAS_TRUSTED_PROXIES: ${KLAVERJAS_TRUSTED_PROXIES:-172.29.150.1}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - media:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # The club's own health check is in the Dockerfile.
    depends_on:
      postgres:
        condition: service_healthy

  # The profile "cluster": a second server, and Dask workers that think for both.
  second-club:
    <<: *club
    profiles: [cluster]
    ports:
      - 127.0.0.1:8001:8000

  # It runs whatever code it is sent, so none of its ports is published.
  scheduler: &dask
    profiles: [cluster]
    build: .
    init: true
    restart: unless-stopped
    command: [dask, scheduler, --no-dashboard]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    healthcheck:
      disable: true

  # One core each. A worker ends when it loses the scheduler, and Docker then starts it again.
  worker:
    <<: *dask
    command:
      - dask
      - worker
      - tcp://scheduler:8786
      - --nthreads=1
      - --no-nanny
      - --no-dashboard
      - --preload=klaverjas.bots.workers.preload
    deploy:
      replicas: 2
    depends_on: [scheduler]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: klaverjas
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database listens on a socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, klaverjas]
      interval: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.150.0/24
          gateway: 172.29.150.1

volumes:
  database:
  media:
