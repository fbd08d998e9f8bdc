export { readReviews, saveReview } from '$lib/storage/reviews';
