/** What every request passes: guards, limits, JSON and errors. */
@NullMarked
package nekohato.web.http;

import org.jspecify.annotations.NullMarked;
