services:
  belfry:
    build: .
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256mb
    ports:
      - 127.0.0.1:3000:3000
    environment:
      BELFRY_URL: ${BELFRY_URL:-http://localhost:3000}
      DATABASE_URL: ${DATABASE_URL:-}
      BELFRY_SECRET: ${BELFRY_SECRET:-}
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:3000/api/health"]
      start_period: 30s

volumes:
  data:
