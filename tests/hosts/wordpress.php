<?php
// Saves the text on standard input as a post by someone in a role, and prints it as readers get it.
[, $wordpress, $folder, $role, $port] = $argv;
define('ABSPATH', "$wordpress/");
define('WP_CONTENT_DIR', $folder);
define('DB_HOST', "localhost:$folder/socket");
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('WP_SITEURL', 'http://blog.invalid');
define('WP_INSTALLING', true);
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('WP_ACCESSIBLE_HOSTS', '127.0.0.1');
$table_prefix = 'wp_';
$_SERVER['HTTP_HOST'] = 'blog.invalid';
function wp_new_blog_notification() {}
require ABSPATH . 'wp-settings.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

if (!is_blog_installed()) {
    wp_install('Blog', 'administrator', 'owner@blog.invalid', false, '', 'password');
    wp_insert_user(['user_login' => 'author', 'user_pass' => 'password', 'role' => 'author']);
}
// The puzzles are on this machine, which WordPress would not otherwise ask.
add_filter('http_request_host_is_external', fn($allowed, $host) => $host === '127.0.0.1', 10, 2);
add_filter('http_allowed_safe_ports', fn() => [(int) $port]);

wp_set_current_user(get_user_by('login', $role)->ID);
kses_init();
$post = get_post(wp_insert_post(['post_content' => wp_slash(stream_get_contents(STDIN)), 'post_title' => 'Post']));
echo json_encode(['content' => apply_filters('the_content', $post->post_content), 'excerpt' => get_the_excerpt($post)]);
