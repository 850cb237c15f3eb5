# Needs Docker Compose 2.20.2 or later. Put DISCORD_TOKEN in .env, then: docker compose up -d
name: last-standing

services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env and put the token in it}
      DATABASE_URL: ${DATABASE_URL:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      DISCORD_GATEWAY_URL: ${DISCORD_GATEWAY_URL:-}
      PRIVACY_POLICY_URL: ${PRIVACY_POLICY_URL:-}
      OPERATOR_CONTACT: ${OPERATOR_CONTACT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - data:/app/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &rotated
      driver: local

  # Started only with COMPOSE_PROFILES=postgres; see .env.example.
  postgres:
    image: postgres:17-alpine
    profiles: [postgres]
    environment:
      POSTGRES_USER: last_standing
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, last_standing]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging: *rotated

volumes:
  data:
  postgres:
