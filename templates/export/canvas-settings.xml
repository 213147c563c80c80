<?xml version="1.0" encoding="UTF-8"?>
{# The quiz arrives unpublished, with its results hidden: they hold worked solutions, which others could still use. #}
<quiz identifier="{{ id }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://canvas.instructure.com/xsd/cccv1p0 https://canvas.instructure.com/xsd/cccv1p0.xsd">
  <title>{{ quiz.title }}</title>
  <description>Each question has numbers of its own, so read each one afresh.</description>
  <shuffle_answers>false</shuffle_answers>
  <scoring_policy>keep_highest</scoring_policy>
  <hide_results>always</hide_results>
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ decimal(points) }}</points_possible>
  <show_correct_answers>false</show_correct_answers>
{% if quiz.minutes %}
  <time_limit>{{ quiz.minutes }}</time_limit>
{% endif %}
  <allowed_attempts>1</allowed_attempts>
  <one_question_at_a_time>false</one_question_at_a_time>
  <cant_go_back>false</cant_go_back>
  <available>false</available>
  <assignment identifier="{{ id }}_assignment">
    <title>{{ quiz.title }}</title>
    <workflow_state>unpublished</workflow_state>
    <quiz_identifierref>{{ id }}</quiz_identifierref>
    <points_possible>{{ decimal(points) }}</points_possible>
    <grading_type>points</grading_type>
    <submission_types>online_quiz</submission_types>
  </assignment>
  <assignment_group_identifierref>{{ id }}_assignment_group</assignment_group_identifierref>
</quiz>
